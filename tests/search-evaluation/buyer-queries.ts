/**
 * Model-labelled without sight of the lexicon or the rules.
 * One query a line: words | ads it must find | ads it must not find. `oven` stands for every
 * `oven.*`, and `a > b` also asks that a comes before b.
 */
export const BUYER_QUERIES = {
  everyday: `
machine à laver | washer | sewing dishwasher
washing machine | washer | sewing
غسالة | washer | sewing
lave vaisselle | dishwasher | washer
sewing machine | sewing | washer
chauffe eau | heater | driver
water heater | heater
clim | aircon
كليماتيزور | aircon
vacuum cleaner | vacuum | cleaner
mixeur | blender
congélateur | freezer
كوكوط | cooker
teapot | teapot
plateau | tray
mattress | mattress
placard | wardrobe
خزانة | wardrobe
couch | sofa
curtains | curtain
مرآة | mirror
lustre | chandelier
carpet | rug
couverture | blanket
مثقاب | drill
ladder | ladder
generator | generator
pompe | pump
panneau solaire | solar
jacket | jacket
pantalon | trousers
babouche | slipper
sneakers | sneaker
chaussures | shoe
suitcase | suitcase
bague | ring
perfume | perfume
séchoir | hairdryer
poussette | stroller
chargeur | charger
printer | printer
tv | tv
écouteurs | earbuds
laptop | pc.dell pc.ar mac | gpu
tyres | tyre
camion | truck
tractor | tractor
bateau | boat
terrain | land
magasin | shop
chien | dog
mouton | sheep
vache | cow
poulet | hen
miel | honey
huile d'olive | oil
plumber | plumber
chauffeur | driver | heater
خادمة | cleaner
wheelchair | wheelchair | chair
tente | tent
jouets | toy
voiture | golf7 logan p208 tomobil | gpu moto
téléphone | s22 ip15 redmi12 | tv`,
  brands: `
سامسونغ | s23 s22
samsung a54 | a54 | s22 s23
آيفون | ip14 ip15 ip11
xiaomi | redmi12 redmi13
هواوي | huawei
lenovo | pc.ar
sony | tv.ar
whirlpool | washer.ar
canon | printer.ar
نايك | sneaker.fr
peugeot | p208 p308 p206
mercedes | merc van
ميرسيديس | merc.fr merc.ar
dacia logan | logan | duster
داستر | duster | logan
toyota yaris | toyota
volkswagen | golf7.fr golf6
رانج روفر | rover
citroen | citroen
ياماها | moto.fr
mitsubishi | truck.ar
playstation | ps5 ps4`,
  arabic: `
كراسي | chair
زرابي | rug
أفران | oven
ستائر | curtain
فساتين | dress
قفاطين | caftan
جلالب | djellaba
سروال | trousers
حذاء | shoe
خواتم | ring
عطر | perfume
حواسيب | pc
منازل | house
أراضي | land
محلات | shop
غرف | room
قطط | cat
كلاب | dog
خرفان | sheep
أبقار | cow
خيول | horse
كتب | book | chair.ar
خيام | tent
قوارب | boat
كأس | glasses
بالغسالة | washer
والزربية | rug
للسيارات | tomobil
حديقة | villa.ar
بئر | pump
عروس | caftan.ar
طالبات | room
الشاحنات | truck | charger
سَاعَة | watch
مکیف | aircon`,
  darija: `
farran | oven
frrane | oven
zerbiya | rug
zarbia | rug
zrbya | rug
namousia | bed
namossiya | bed
maryou | wardrobe
koursi | chair
korssi | chair
seddari | sedari
khwami | curtain
5wami | curtain
mraya | mirror
barrad | teapot
siniya | tray
9aftan | caftan
qoftan | caftan
jellaba | djellaba
jlaba | djellaba
tekshita | takchita
belgha | slipper
bal8a | slipper
spardila | sneaker
mgana | watch
telfaza | tv
tonobil | tomobil
toumoubile | tomobil
7ouli | sheep
hawli | sheep
kelb | dog
mouch | cat
bagra | cow
djaj | hen
3sel | honey
zit zitoun | oil
selloum | ladder
7anout | shop
lmagana | watch
makina dyal sabon | washer | sewing`,
  typos: `
aspirateru | vacuum
climatisseur | aircon
imprimente | printer
pousette | stroller
trotinette | scooter
armoir | wardrobe
matelas | mattress
huawei | huawei
kangoo | kangoo
peugot 208 | p208 | p308
volswagen | golf7.fr
mercedec | merc.fr
samsoung | s22
iphon 14 | ip14 | ip15
gitare | guitar.fr
ordinatuer | pc.dell
غسالت | washer.ar
tracter | tractor.fr`,
  prefixes: `
aspi | vacuum.fr
impri | printer.fr
machine à lav | washer.fr | sewing
dacia dus | duster | logan
trott | scooter
macb | mac
قفط | caftan.ar
groupe élec | generator.fr`,
  numbers: `
golf 7 | golf7 | golf6
golf7 | golf7 | golf6
غولف ٧ | golf7 | golf6
peugeot 308 | p308 | p208 p206
206 | p206 | p208
s23 | s23 | s22
galaxy s 22 | s22 | s23
iphone 15 | ip15 | ip14 ip11
iphone 14 pro | ip14 | ip15
iphone 11 | ip11 | ip14
redmi note 13 | redmi13 | redmi12
ps5 | ps5 | ps4
play 4 | ps4 | ps5
playstation 4 | ps4 | ps5
rtx 3060 | pc.gamer | gpu
rtx4070 | gpu | pc.gamer
tmax | tmax
mt07 | moto.fr
205/55 r16 | tyre.fr
256gb | s23.fr
85m2 | flat.casa
tv 55 | tv.fr | tv.dar
citroen c3 | citroen | moto.dar`,
  lookalikes: `
lit | bed | heater.fr cooker.fr huawei
four | oven | van fork
fourgon | van | oven
robe | dress | robot tap
robot | robot | dress
sac | bag | sachet
car | tomobil | gpu aircon ring
carte | gpu | tomobil logan
pc | pc | ps5 ps4
chat | cat | hat
livre | book | delivery heater.fr
tapis | rug | merc.typo
tapis de course | treadmill | rug
table | | painting
montre | watch | moto
moto | moto | watch
bague | ring | bag
cheval | horse | hairdryer
villa | villa | delivery
شاحن | charger | truck
قطة | cat | caftan
mer | flat.jadida | merc
casque | headphones | watch.fr`,
  places: `
appartement casa | flat.casa | flat.tanger flat.kech
شقة بطنجة | flat.tanger | flat.casa
شقة في مراكش | flat.kech | flat.casa
appart à louer marrakech | flat.kech | flat.casa
villa kech | villa.kech | villa.ar
فيلا الدار البيضاء | villa.ar | villa.kech house
appartement el jadida | flat.jadida | flat.agadir
agadir appartement | flat.agadir | flat.casa
logan oujda | logan.ar | logan.fr
golf f tanja | golf7.fr | golf6
maison salé | house.dar | house.fr
dar meknes | house.ar | house.dar
appartement maarif | flat.casa | flat.kech
théière fès | teapot.fr
appartement meublé | flat.kech flat.tanger | flat.casa
appartement marakech | flat.kech | flat.casa`,
  text: `
<script> | painting
"iphone 14" 🔥 | ip14 | ip15
guitare* | guitar
(perceuse) | drill
-valise | suitcase
l'armoire | wardrobe
cherche poussette | stroller
bghit tlfaza | tv
tente pas cher | tent
poussette d'occasion | stroller
R+2 | house.fr
CHAUFFE–EAU!!! | heater`,
  ranking: `
guitare | guitar.fr > clearout
perceuse | drill.fr > clearout
miroir | mirror.fr > clearout
piscine | villa.kech > flat.kech
زربية | rug.ar > rug.fr
tapis | rug.fr > rug.ar
tapis | rug.fr > treadmill
magana | watch.dar > watch.fr
matelas | mattress.fr > mattress.typo
mercedes | merc.fr > merc.typo
drill | drill.en > drill.fr
lave-linge | washer.fr2 > washer.fr
miroir | mirror.fr > wardrobe.fr`,
};
