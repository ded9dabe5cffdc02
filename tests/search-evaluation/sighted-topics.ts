import { topicsOf } from './topics.ts';

/** Model-written and model-labelled with the lexicon in view, to probe its rules and homographs. */
export const SIGHTED_TOPICS = topicsOf(`
fridge
Réfrigérateur combiné no frost | ثلاجة بابين | Tlaja kbira | Mini fridge | Frigidaire 300 L | Refrigirateur LG | تلاجة نقية
frigo | REFRIGERATEURS | بالثلاجة | ثلاجات | tellaja | talaja | thallaja | tllaja | refrigerator | réfrigé | fridges | frigo pas cher | bghit tellaja

bicycle > mountain bike
Vélo de ville | بيكالا حمراء | Bechklita dyal drari | Road bike | دراجة هوائية للكبار
velos | bicyclette | bikala | picala | bcheklita | bashklita | الدراجات الهوائية | bicycles | bicyle

mountain bike
VTT 27 pouces | دراجة جبلية
vtt | mountain bike

flat
Appartement 2 chambres | شقة مشمسة | Partma fiha 2 byout | Bright flat | Apartement haut standing
appart | الشقق | bartma | brtma | barthma | chou9a | sho9a | apartments | appartemnt | apparte

table
Table ronde en verre | طاولة خشبية | Tebla dyal salon | Table basse | طابلة صغيرة
table | tables | طاولات | tabla | tbla | tabel | الطاوله

tablet
Tablette Huawei 10 pouces | طابليط للأطفال | iPad Air 64 Go | Android tablet
tablette | tablets | تابلت | tablete

phone > iphone13, iphone12
Téléphone portable Nokia | هاتف ذكي | Tilifoun n9i | Redmi Note 12 | Portable Oppo débloqué
telephone | smartphone | الهواتف | tilifon | telifoun | تلفون | cell phone

iphone13
iPhone 13 Pro 256 Go | ايفون ١٣ | Iphone13 bleu
iphone 13 | iphone13 | آيفون 13 | ayfon 13 | iphon 13

iphone12
iPhone 12, garantie 13 mois | أيفون 12 برو
iphone 12 | ايفون12

speaker
Enceinte portable JBL | مكبر صوت | Bluetooth speaker
enceintes | haut parleur | speakers | مكبرات الصوت

mouse
Souris gamer | فأرة لاسلكية | Wireless mouse
souris | mouse | ماوس

polo car
Volkswagen Polo 2015 | Polo TDI 2018 | فولكسفاغن بولو
volkswagen polo | vw polo | فولكسفاكن بولو

polo shirt
Polo Lacoste taille L | قميص بولو أزرق
polo shirt | polo lacoste taille

clio4
Clio 4 dci 5 portes | Renault Clio IV | كليو 4 مازوط | Renault clio4 2017
clio 4 | clio4 | klio 4 | كليو ٤ | رونو كليو 4 | renaut clio 4

clio5
Clio 5 avec 4 pneus neufs | Renault Clio V
clio 5 | رينو كليو 5

class a
Mercedes Classe A 180 | Mercedes classe A AMG
mercedes classe a | classe a

class c
Mercedes Classe C 220 | Mercedes classe C coupé
classe c

peugeot
Peugeot 208 essence | بوجو 301 | Peugot 308 | Pijo partner
peugeot | peujeot | بيجو | peugoet | peug

mirror
Miroir doré | مرآة كبيرة | Mraya dyal dar l3robiya | Full length mirror
mirroir | miroirs | المرايا | meraya | mraia

bed
Lit 2 places | سرير خشبي | Namoussia m3a lmatla | King size bed
lits | bed | namousiya | namosia | ناموسيه | السرير

suitcase
Valise rigide | حقيبة سفر كبيرة | Baliza kbira | Cabin suitcase
valises | valiza | suitcases | حقائب سفر | luggage

shoes
Chaussures en cuir | أحذية رجالية | Sebbat k7el | Leather shoes
chaussure | chausures | sabbat | sbat | صباط | حذاء | shoe

glasses
Lunettes de vue | نظارات طبية | Ndader jdad | Reading glasses
lunette | nadader | نظارة | ndadr

fan
Ventilateur sur pied | مروحة سقف | Ceiling fan | Farfara kbira
ventilateurs | ventillateur | مراوح | ferfara | mirwa7a

ladder
Échelle télescopique | سلم ألومنيوم | Selloum 4 m | Folding ladder
echelle | ECHELLES | sloum | سلالم | ladders

horse
Cheval barbe 5 ans | حصان عربي | Jument avec poulain | 3awd dyal tbourida
chevaux | horses | خيول | 3aoud | الحصان

rabbit
Lapins nains | أرانب صغيرة | 9niya beldiya | Pet rabbit
lapin | rabbits | ارنب | qniya | 9nia

microwave
Micro-ondes Samsung 20 L | ميكروويف جديد | Microwave oven
micro onde | microondes | microwaves | مايكروويف

ball
Ballon de foot taille 5 | كورة أصلية | Kora jdida
ballons | koura | ball

tray
Plateau en argent | صينية نحاس | Siniya fasiya | Brass tray
plateaux | sinia | ssiniya | صواني

artwork
Œuvre d’art signée | عمل فني أصلي
oeuvre d'art | ŒUVRES D’ART | artwork

unlisted words
Tawsi3a dyal lkouzina m9ewda | Tawssi3a jdida
tawsi3a | tawsiaa | taoussi3a | tawsi

unlisted brand
Blender Kenwood 800 W | Robot Kenwod chef
kenwood | kenwod | kenwoood | kennwood

look-alikes
Câble réseau | Cartable à roulettes | Tableau abstrait | Tablier de cuisine | Portail en fer | Litière agglomérante | Chevalet de peintre | Fanion du Raja | Villa quartier Hassan | Balance de cuisine | Fourgon aménagé | مكتب للدراسة | Mirabelles du verger
`);
