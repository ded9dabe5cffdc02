/**
 * Model-written without sight of the lexicon or the rules.
 * One ad a line: key | category | title | description | city.
 */
export const BUYER_ADS = `
oven.fr | appliances | Four encastrable Bosch inox | Très peu servi, chaleur tournante.
oven.ar | appliances | فران ديال الضو نقي
oven.dar | appliances | Ferran dyal gaz kbir
van.fr | trucks | Fourgon Mercedes Sprinter 2014
fork | kitchenware | Lot de 12 fourchettes argentées
washer.fr | appliances | Machine à laver LG 8 kg
washer.ar | appliances | غسالة أوتوماتيك ويرلبول
washer.dar | appliances | Makina d sabon khdama mzyan
washer.fr2 | appliances | Lave-linge Candy hublot
dishwasher | appliances | Lave-vaisselle Beko 12 couverts
sewing.fr | equipment | Machine à coudre Singer
sewing.ar | equipment | ماكينة الخياطة صناعية
heater.fr | appliances | Chauffe-eau Junkers 10 litres
heater.ar | appliances | سخان الماء بالغاز
aircon.fr | appliances | Climatiseur Carrier 12000 BTU
aircon.ar | appliances | مكيف هواء شبه جديد
vacuum.fr | appliances | Aspirateur sans fil Dyson V11
vacuum.ar | appliances | مكنسة كهربائية قوية
robot | appliances | Robot pâtissier Moulinex
blender.ar | appliances | خلاط كهربائي جديد
freezer | appliances | Congelateure coffre 300 L
cooker.fr | kitchenware | Cocotte minute SEB 8 litres
cooker.ar | kitchenware | طنجرة الضغط ألمانية
teapot.fr | kitchenware | Théière en argent de Fès
teapot.dar | kitchenware | Berrad dyal atay 9dim
tray.ar | kitchenware | صينية نحاس منقوشة
pans.ar | kitchenware | أواني المطبخ للبيع
glasses.ar | kitchenware | كؤوس الشاي بلار
sachet | local-produce | Sachets de safran de Taliouine
bed.fr | furniture | Lit deux places en hêtre
bed.ar | furniture | ناموسية ديال الخشب
bed.en | furniture | King size bed with drawers
mattress.fr | furniture | Matelas Richbond 160x200
mattress.typo | furniture | Matlas orthopédique neuf
wardrobe.fr | furniture | Armoire 3 portes avec miroir
wardrobe.ar | furniture | ماريو ديال الحوايج
chair.fr | furniture | 6 chaises en rotin
chair.ar | furniture | كرسي مكتب مريح
chair.dar | furniture | Krassa dyal 9ahwa
sofa.fr | furniture | Canapé d'angle gris
sofa.en | furniture | Leather sofa, three seats
sedari.dar | furniture | Sdader b lkhchab
sedari.ar | furniture | سداري مع المخاد
curtain.fr | decoration | Rideaux occultants beiges
curtain.ar | decoration | خوامي للصالون
mirror.fr | decoration | Miroir doré ancien
mirror.ar | decoration | مراية كبيرة للحمام
chandelier.fr | decoration | Lustre en cristal
chandelier.ar | decoration | ثريا نحاسية
painting | decoration | Tableau calligraphie <script>alert(1)</script>
rug.fr | rugs | Tapis Beni Ouarain pure laine
rug.ar | rugs | زربية رباطية أصلية
rug.dar | rugs | Zrabi dyal souf
blanket.ar | decoration | مانطة مورا جديدة
blanket.fr | decoration | Couverture polaire chaude
drill.fr | tools | Perceuse Makita 18V
drill.en | tools | Cordless drill with two batteries
ladder.fr | tools | Échelle aluminium 6 m
ladder.ar | tools | سلوم ديال الحديد
generator.fr | tools | Groupe électrogène 5 kVA
generator.ar | tools | مولد كهربائي صامت
pump.ar | garden | مضخة للبئر غاطسة
solar.fr | equipment | Panneaux solaires 450 W
solar.ar | equipment | ألواح شمسية للفلاحة
mower | garden | Tondeuse à gazon thermique
dress.fr | clothing | Robe de soirée rouge
dress.ar | clothing | فستان سهرة طويل
tap | tools | Robinet mitigeur Grohe
jacket.fr | clothing | Veste en cuir homme
jacket.dar | clothing | Jakita dyal jeld
trousers.ar | clothing | سراويل رجالية بالجملة
trousers.fr | clothing | Pantalon Zara taille 40
caftan.fr | traditional-wear | Caftan brodé main
caftan.ar | traditional-wear | قفطان ملكي للعروس
djellaba.fr | traditional-wear | Djellaba en laine bzioui
djellaba.ar | traditional-wear | جلابة نسائية مطرزة
takchita | traditional-wear | Takchita jawhara verte
slipper.fr | shoes | Babouches jaunes 42
slipper.ar | shoes | بلغة فاسية
sneaker.fr | shoes | Baskets Nike Air Max 90
sneaker.dar | shoes | Sberdila Adidas original
shoe.ar | shoes | أحذية جلدية للرجال
bag.fr | bags | Sac à main Guess
bag.dar | bags | Sak dyal l3yalat
suitcase.fr | bags | Valise cabine Samsonite
watch.fr | watches | Montre Casio G-Shock
watch.ar | watches | ساعة يد رجالية
watch.dar | watches | Magana Rolex copie
ring.ar | watches | خاتم من الفضة
ring.fr | watches | Bague en or 18 carats
perfume.fr | beauty | Parfum Dior Sauvage 100 ml
perfume.ar | beauty | عطور أصلية للنساء
hairdryer | beauty | Sèche-cheveux Babyliss
stroller.fr | baby | Poussette Chicco pliable
stroller.ar | baby | عربة أطفال خفيفة
s23.fr | phones | Samsung Galaxy S23 Ultra 256 Go
s23.ar | phones | سامسونج S23 نقي
s22 | phones | Samsung Galaxy S22
a54 | phones | Galaxy A54 sous garantie
ip14.pro | phones | iPhone 14 Pro Max 🔥🔥 batterie 91%
ip14.ar | phones | ايفون ١٤ برو
ip15 | phones | Iphone15 neuf scellé
ip11 | phones | Ayfon 11 n9i
redmi12 | phones | Xiaomi Redmi Note 12
redmi13 | phones | شاومي ريدمي نوت 13
huawei | phones | Huawie P30 lite
charger.fr | electronic-accessories | Chargeur rapide 65 W
charger.ar | electronic-accessories | شاحن أصلي سريع
pc.gamer | computers | PC gamer Ryzen 5 RTX 3060
pc.dell | computers | Ordinateur portable Dell Latitude i7
pc.ar | computers | حاسوب محمول لينوفو
mac | computers | MacBook Air M2
gpu | computers | Carte graphique RTX 4070
printer.fr | electronic-accessories | Imprimante Epson EcoTank
printer.ar | electronic-accessories | طابعة ليزر كانون
tv.fr | tv | Téléviseur TCL 55 pouces
tv.dar | tv | Tlfaza smart 43
tv.ar | tv | تلفاز سوني ذكي
ps5.short | gaming | PS5 avec deux manettes
ps5.long | gaming | Playstation 5 slim
ps4.short | gaming | PS4 Pro 1 To
ps4.ar | gaming | بلايستيشن 4 مع الألعاب
headphones.fr | audio | Casque Bluetooth JBL
earbuds.ar | audio | سماعات لاسلكية
camera.fr | cameras | Appareil photo Nikon D3500
golf7.fr | cars | Volkswagen Golf 7 GTD | Première main, toit ouvrant. | tanger
golf7.ar | cars | كولف 7 مازوط
golf6 | cars | VW Golf 6 TDI
p208 | cars | Peugeot 208 essence 2020
p308 | cars | Peugeot 308 diesel
p206 | cars | بوجو 206 نقية
logan.fr | cars | Dacia Logan 2017 diesel | | fes
logan.ar | cars | داسيا لوغان للبيع | | oujda
duster | cars | Dacia Duster 4x4
merc.fr | cars | Mercedes-Benz Classe C 220
merc.ar | cars | مرسيدس 190 مزيانة
merc.typo | cars | Mercedess 240 taxi
kangoo.typo | cars | Renault Kango 2012
rover | cars | Range Rover Evoque
toyota.ar | cars | تويوتا ياريس موديل 2019
citroen | cars | Citroën C3 automatique
tomobil | cars | Tomobil n9iya lbi3
moto.fr | motorcycles | Moto Yamaha MT-07
moto.ar | motorcycles | دراجة نارية سانيا
moto.dar | motorcycles | Motor C90 b wra9o
tmax | motorcycles | T-Max 530 full options
scooter.fr | bicycles | Trottinette électrique Ninebot
tyre.fr | vehicle-parts | 4 pneus Michelin 205/55 R16
tyre.dar | vehicle-parts | Pnouwat jdad
rim | vehicle-parts | Jantes alu 17 pouces
truck.fr | trucks | Camion Isuzu benne
truck.ar | trucks | شاحنة ميتسوبيشي
tractor.fr | machinery | Tracteur Massey Ferguson
tractor.ar | machinery | جرار فلاحي
boat.ar | boats | قارب صيد مع المحرك
flat.casa | apartments | Appartement 85 m² Maârif | Deux chambres, ascenseur, garage. | casablanca
flat.tanger | apartments | شقة مفروشة للكراء | قريبة من البحر | tanger
flat.kech | apartments | Appart meublé à louer Guéliz | Résidence avec piscine. | marrakech
flat.agadir | apartments | Partma lilbi3 | | agadir
flat.jadida | apartments | Bel appt vue mer | | el-jadida
villa.kech | houses | Villa avec piscine | | marrakech
villa.ar | houses | فيلا فاخرة بالحديقة | | casablanca
house.ar | houses | منزل من طابقين | | meknes
house.fr | houses | Maison R+2 titrée | | kenitra
house.dar | houses | Dar lbi3 3 tb9at | | sale
land.fr | land | Terrain agricole 2 hectares
land.ar | land | بقعة أرضية محفظة
shop.fr | commercial | Local commercial 40 m2
shop.ar | commercial | محل تجاري للكراء
room.ar | flatshares | غرفة للطالبات
cat.fr | cats | Chaton siamois vacciné
cat.ar | cats | قطة شيرازية
cat.dar | cats | Mchicha sghira
dog.fr | dogs | Chiots berger allemand
dog.ar | dogs | كلب مالينوا للحراسة
hat | clothing | Chapeau de paille
sheep.fr | livestock | Moutons sardi pour l'Aïd
sheep.ar | livestock | خروف سمين
sheep.dar | livestock | 7awli mli7
cow.ar | livestock | بقرة حلوب
horse.fr | livestock | Cheval barbe 5 ans
hen.ar | birds | دجاج بلدي
canary | birds | Canari chanteur avec cage
book.ar | books | كتاب الرياضيات للباكالوريا
book.fr | books | Livres de médecine
delivery | moving | Livraison express en ville
guitar.fr | instruments | Guitare classique Cordoba
guitar.ar | instruments | قيثارة مع الغلاف
treadmill | sports | Tapis de course pliable
dumbbell | sports | Haltères 2 x 10 kg
tent.fr | camping | Tente Quechua 4 places
tent.ar | camping | خيمة للتخييم
toy.ar | toys | لعبة خشبية تعليمية
honey.ar | local-produce | عسل الدغموس حر
honey.fr | local-produce | Miel de thym
oil.ar | local-produce | زيت الزيتون بلدية
plumber.fr | repairs | Plombier 24h/24
plumber.ar | repairs | بلومبي لجميع الإصلاحات
driver.fr | job-seekers | Chauffeur permis C cherche emploi
driver.ar | job-offers | مطلوب سائق
cleaner.fr | home-help | Femme de ménage sérieuse
lesson.fr | lessons | Cours de soutien en maths
lesson.ar | lessons | دروس الدعم في الفيزياء
wheelchair.fr | equipment | Fauteuil roulant léger
wheelchair.ar | equipment | كرسي متحرك للمسنين
clearout | other | Vide maison avant départ | Je vends une guitare, une perceuse et un miroir. Tout doit partir.
`;
