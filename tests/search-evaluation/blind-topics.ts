import { topicsOf } from './topics.ts';

/** Model-written and model-labelled, before the lexicon's list of things existed. */
export const BLIND_TOPICS = topicsOf(`
washer
Machine à laver Candy 7 kg | غسالة أوتوماتيكية شبه جديدة | Makina dyal sabon mzyana | Washing machine, barely used | Lave-linge hublot Beko
machine a laver | الغسالات | makina d saboun | washer | machine a lavr

dishwasher
Lave-vaisselle 12 couverts | غسالة أواني بوش | Dishwasher in good order
lave vaiselle | غسالة الصحون | dishwashers

oven
Four encastrable inox | فرن كهربائي 45 لتر | Ferran dyal gaz | Electric oven with grill
four | الفرن | farran | ovens

sofa
Canapé d'angle gris | أريكة ثلاث مقاعد | Sofa bed, like new | Canappé 3 places
canapes | كنبة | couch | kanapi

sedari
Sdader dyal salon b lkhcheb | سدادر مع المخاد | Seddari 2 mètres
sedari | سداري | sdadr

wardrobe
Armoire 3 portes avec miroir | خزانة ملابس كبيرة | Mariou dyal l7wayj | ماريو خشب | White wardrobe
armoires | maryo | دولاب | wardrobe

mattress
Matelas orthopédique 160x200 | مرتبة طبية | Double mattress, clean | ماطلة جديدة
matela | mattres | مراتب | matla

rug
Tapis berbère fait main | زربية رباطية | Zerbia 9dima | Wool rug 2x3 | سجادة تركية
tapis | zarbiya | زرابي | carpet | zrbya

chair
Lot de 6 chaises | كراسي بلاستيك | Korsi dyal lkhcheb | Folding chair
chaise | كرسي | kursi | chairs | krassa

curtain
Rideaux occultants beiges | ستائر للصالون | Khwami jdad | Linen curtains
rideau | ستارة | khamiya | curtain

blanket
Couverture polaire 2 places | بطانية صوف | Manta s5ouna | كاشة مورا
couvertures | blanket | بطانيات | kacha

teapot
Théière en cuivre gravée | براد فاسي أصلي | Berrad dyal atay | Silver teapot
theiere | barrad | إبريق شاي | teapots

pressure cooker
Cocotte minute 8 L | طنجرة ضغط | Kokot inox | Pressure cooker, 6 litres
cocotte-minute | كوكوط | autocuiseur | koukout

heater
Chauffe-eau à gaz Junkers | سخان ماء كهربائي | Chofo 10 litres | Water heater 50 L
chauffe eau | شوفو | water heater | choufou

aircon
Climatiseur 12000 BTU | مكيف هواء مستعمل | Klima jdida | Air conditioner, split
clim | المكيفات | air conditioner | climatisseur

vacuum
Aspirateur sans sac | مكنسة كهربائية قوية | Robot vacuum cleaner
aspirateurs | vacuum | مكنسة كهربائية | aspirat

television
Télévision LED 43 pouces | تلفاز ذكي 55 بوصة | Telfaza plasma | Smart TV 4K | تلفزة صغيرة
tele | تلفزيون | tlfaza | tv | televison

laptop
Ordinateur portable Dell i5 | حاسوب محمول للطلبة | Gaming laptop 16 GB | MacBook Air 2020 | PC portable Asus
pc portable | لابتوب | laptops | ordinateur portabl

printer
Imprimante laser couleur | طابعة إبسون | Inkjet printer with ink
imprimente | الطابعة | printers | imprim

headphones
Casque bluetooth Sony | سماعات رأس لاسلكية | Noise cancelling headphones
casque audio | headphone | سماعات الرأس

charger
Chargeur rapide 25 W | شاحن أصلي | Charjour type C | USB wall charger
chargeurs | شواحن | charjor | charger

ps5
PS5 avec deux manettes | بلايستيشن 5 جديد | PlayStation 5 slim
ps5 | playstation 5 | بلاي ستيشن ٥

ps4
PS4 Pro 1 To | PlayStation 4 fat | بلايستيشن 4 مستعمل
ps 4 | playstation4

s21
Samsung Galaxy S21 128 Go | سامسونج S21 نقي | Galaxy s21 ultra
samsung s21 | s21 | سامسونغ s21

s22
Samsung Galaxy S22 | Samsung S22 plus, 21 mois de garantie
samsung s22

golf7
Volkswagen Golf 7 TDI | غولف 7 ديوانة 2019 | Golf VII GTD | VW golf7 toutes options
golf 7 | كولف ٧ | volkswagen golf 7 | golf7

golf6
Golf 6 essence 7 cv | Volkswagen Golf 6 2011
golf 6

logan
Dacia Logan 2016 première main | داسيا لوغان مازوط | Dacia Loggan dci
logan | لوكان | dasia logan | dacia logn

mercedes
Mercedes 220 classe C | مرسيدس 190 | Mercedess Vito 2012
mercedes | ميرسيدس | mersedes | merced

motorbike
Moto Yamaha 125 | دراجة نارية صينية | Motor C90 n9i | Motorbike with papers | موطور للبيع
motos | motour | motorcycle | دراجات نارية

tyre
4 pneus Michelin 205/55 | إطارات سيارة جديدة | Pnouwat 16 | Winter tyres
pneu | tires | بنوات | عجلات

truck
Camion benne 19 tonnes | شاحنة نقل البضائع | Kamyo Mitsubishi | Tipper truck
camions | الشاحنات | كاميو | lorry

tractor
Tracteur agricole 75 ch | جرار فلاحي | Traktor m3a remorque
tracteurs | تراكتور | tractor

house > villa
Maison R+2 titrée | منزل من طابقين | Dar lilbi3 | Family house with garage | دار للبيع
maison | منازل | house

villa
Villa avec piscine | فيلا فاخرة | Vila 400 m2
villas | فيلات | villa

land
Terrain agricole 2 hectares | بقعة أرضية محفظة | Bo93a 120 m | Building plot near the road | أرض فلاحية
terrains | bou9a3a | أراضي | land | terain

shop
Local commercial 40 m² | محل تجاري للكراء | 7anout lilkra | Shop on a busy street | Magasin avec mezzanine
magasin | hanout | حانوت | محلات

djellaba
Djellaba femme brodée | جلابة رجالية صوف | Jellaba mlifa | Jelaba d'été
jellaba | الجلابة | djelaba | jlaba | جلالب

caftan
Caftan de mariée | قفطان مغربي أخضر | 9aftan mobra | Kaftan, hand embroidered
caftans | qaftan | قفاطن | 9ftan

sneakers
Baskets Nike pointure 42 | حذاء رياضي أبيض | Sberdila Adidas | Running sneakers
sneaker | sbardila | سبرديلة | chaussures de sport | spirdila

jacket
Veste en cuir homme | سترة شتوية | Jakita jeld | Denim jacket | جاكيط جديد
vestes | jacket | جاكيت | jaketa

watch
Montre Casio vintage | ساعة يد رجالية | Magana swisriya | Ladies watch | مكانة أصلية
montres | magana | watches | ساعات | mgana

ring
Bague en or 18 carats | خاتم فضة | Khatem dheb | Engagement ring
bagues | 5atem | خواتم | ring

perfume
Parfum homme 100 ml | عطر فرنسي أصلي | Ri7a dyal l3yalat | Unopened perfume
parfums | عطور | riha | fragrance

stroller
Poussette canne pliable | عربة أطفال | Baby stroller with rain cover | بوسيط نقية
pousette | pushchair | عربة الأطفال | poussette

sheep
Mouton sardi pour l'Aïd | خروف العيد | 7awli sardi | حولي مليح | Sheep from the farm
moutons | hawli | أكباش | 7ouli | خرفان

cow
Vache laitière Holstein | بقرة حلوب | Begra m3a wldha | Dairy cow
vaches | bagra | أبقار | cow | b9ra

cat
Chaton siamois 2 mois | قطة شيرازية | Mech sghir | Kitten looking for a home | Chat persan
chat | قطط | mouch | cats

dog
Chiot berger allemand | كلب حراسة | Kelb malinois | Husky puppy | Chien de chasse
chiens | كلاب | kalb | dog

chicken
Poules pondeuses | دجاج بلدي | Djaj beldi | Laying hens
poule | دجاجة | dejaj | chickens

guitar
Guitare classique avec housse | قيثارة كهربائية | Acoustic guitar | كيطار للمبتدئين
guitarre | غيتار | gitar | guitars

book
Livres de médecine | كتب مستعملة للبكالوريا | Ktoub dyal lbac | Box of English books
livre | كتاب | ktab | book

treadmill
Tapis de course pliable | جهاز المشي كهربائي | Treadmill 120 kg
tapis roulant | treadmil | آلة الجري

tent
Tente 4 places | خيمة للتخييم | Guitoun kbir | Two person tent
tentes | خيام | 9itoun | tent | khayma

drill
Perceuse à percussion | مثقاب كهربائي | Cordless drill 18 V | Chinyol Bosch
perceuses | drill | شنيول | perceus

sewing machine
Machine à coudre Singer | آلة خياطة صناعية | Makina dyal lkhyata | Sewing machine with pedal
machine a coudre | ماكينة الخياطة | makina khiyata | sewing machine

plumber
Plombier disponible 7j/7 | سباك محترف | Plombi f ay we9t | Emergency plumber
plombiers | بلومبي | plumber | plomberie

maid
Femme de ménage sérieuse | عاملة نظافة بالساعة | Kheddama b chhar | Experienced housekeeper
femme de menage | خادمة | maid

honey
Miel de thym pur | عسل الدغموس | 3sel 7or | Raw honey, 1 kg
miel | العسل | 3assal | honey

olive oil
Huile d'olive extra vierge | زيت الزيتون بلدية | Zit l3oud dyal had l3am | Olive oil, 5 litres
huile olive | زيت العود | zit zitoun | olive oil

look-alikes
Câble HDMI 2 m | Tableau peint à l'huile | Porte en bois massif | Souris sans fil | Fourchettes en argent | Lampe de chevet | Chapeau de paille | Vitrine de pâtisserie | Livreur avec expérience | Terrine en céramique | Montage vidéo | Moule à gâteau | مكتبة خشبية | حمام زاجل | Carte graphique 8 Go
`);
