/** Model-written. The columns are described in things.ts. */
export const FASHION = {
  clothing: `
clothes, clothing, outfit | vêtement, habit, tenue | ملابس, لباس, ثياب | 7wayj, hwayj | حوايج
dress, gown | robe | فستان, فساتين | keswa, ksiwa | كسوة, كساوي, كسيوة | clothes
wedding dress | robe de mariée | فستان زفاف | keswa 3rousa | كسوة العروسة | dress
skirt | jupe | تنورة, تنانير | saya | صاية | clothes
shirt | chemise, chemisier, blouse | قميص, قمصان | 9amija | قميجة, قاميجة | clothes
t-shirt, tshirt | tee-shirt | تيشيرت, تي شيرت | tichort | تيشورت | clothes
polo shirt | polo | قميص بولو | bolo? | بولو? | clothes
jumper, sweater | pull, tricot, gilet, cardigan, pull-over | كنزة | triko, trico | تريكو, تريكوات | clothes
hoodie, sweatshirt | sweat, sweat à capuche, capuchon, capuche | هودي | kapicho, 9obiya, swita, swit, swette | كابيشو, قبية, سويتشيرت, سويت? | clothes
jacket, bomber | veste, blouson, blazer, jaquette, jacket | سترة, جاكيت | jakita, fista, jaket, tjakit, vist | جاكيط, جاكيطة, فيستة, تجاكيط, جاكيتة | clothes
coat, overcoat, poncho | manteau, parka, trench, imperméable? | معطف, معاطف | monto, kebbout | مونطو, كبوط, مونتو | clothes
puffer jacket | doudoune | سترة منفوخة | doudoun | دودون, دودونة | jacket
trousers, pants | pantalon | سروال, سراويل, بنطلون, بنطال | serwal | سراول | clothes
jeans | jean | جينز | djin | دجين | trousers
shorts | short, bermuda | سروال قصير | chort | شورط, شورت | clothes
leggings | legging, collant | سروال ضيق | kolon | كولون | clothes
suit | costume, tailleur? | بذلة, بدل | kostim | كوستيم | clothes
tracksuit | survêtement, jogging, survêt, survette, chandal | بذلة رياضية | kitma, sirvit, sorvet, kitmat | كيطمة, سيرفيت, سورفيط, سورفيت, سيرفيط, كطمة, كيتما | clothes
pyjamas, pajamas | pyjama | منامة, بيجامة | bijama | بيجاما | clothes
bathrobe | peignoir | رداء حمام | binwar | بينوار | clothes
swimsuit, swimwear | maillot de bain, burkini | لباس سباحة | mayo b7er | مايو | clothes
football shirt, jersey | maillot | قميص رياضي | toni | توني | clothes
underwear, bra?? | sous-vêtement, lingerie, soutien-gorge, boxer?, culotte, caleçon, slip, nuisette | ملابس داخلية, حمالة صدر | slip | سليب | clothes
socks | chaussette | جوارب, جورب | t9acher | تقاشر, طقاشر | clothes
apron | tablier | مئزر, وزرة | tabliya | طابلية | clothes
tank top | débardeur | قميص داخلي | | | clothes
jumpsuit, overalls | combinaison, salopette | أفرول | | | clothes
tunic | tunique | تونيك | | | clothes
shapewear, girdle | gaine, corset | مشد | | | clothes
`,
  'traditional-wear': `
djellaba | djellaba | جلباب, جلابيب | jellaba, jlaleb, jalaba, jlaba | جلابة, جلالب, جلبة | clothes
caftan, kaftan | caftan | قفطان, قفاطين | 9eftan, 9faten | قفاطن | clothes
takchita | takchita | تكشيطة | tekchita, tkachet | تكاشط | clothes
gandoura | gandoura | قندورة | gandora | كندورة, غندورة | clothes
jabador | jabador | جبادور | jabadour | جابادور | clothes
burnous, cloak | burnous, cape | برنس | selham | سلهام | clothes
abaya | abaya | عباءة, عباية | 3baya | عباية | clothes
melhfa | melhfa | ملحفة | mel7fa | ملاحف | clothes
hijab, headscarf, niqab | voile?, khimar, turban | حجاب, خمار, نقاب | 7ijab, zif | زيف, درة
caftan belt | ceinture de caftan | حزام قفطان | mdemma | مضمة
tarboosh | tarbouche | طربوش | terbouch | طرابش
`,
  shoes: `
shoes, footwear | chaussure, soulier | حذاء, أحذية | sebbat, sbabet, sbat, sabbat | صباط, سباط, صبابط
sneakers, trainers, running shoes | basket, chaussures de sport, espadrille, tennis?, spadrille | حذاء رياضي, أحذية رياضية | sberdila, sbradel, sbardila, spardila, spadri, sbadri, sabdri, spaderie, sperdila, sperdina, spadrina, sberdina | سبرديلة, سبرادل, سبادري, سبرديلات | shoes
boots | botte, bottine, cuissarde, boots | جزمة, حذاء طويل | bot, botyo, libot | بوط, بوتيو, ليبوط | shoes
sandals, sliders | sandale, claquette, tong, sabot, mule?? | صندل, صنادل | sandala | صندالة | shoes
heels, high heels | talons, escarpin | كعب عالي | talon | طالون | shoes
loafers | mocassin | حذاء موكاسان | mokasan | موكاسان | shoes
slippers | pantoufle, chausson | خف, شبشب | bantoufa | بانطوفة, بنطوف | shoes
babouche | babouche | بلغة | belgha, cherbil, balgha, blaghi, balghin | شربيل, بلاغي, بليغة | shoes
football boots, cleats | crampons | حذاء كرة القدم | godas, godass | كوداس | shoes
ballet flats | ballerine | حذاء باليرينا | | | shoes
insole | semelle | نعل, نعال | |
safety shoes, safety boots | chaussures de sécurité | حذاء السلامة, حذاء أمان | | | shoes
`,
  bags: `
bag | sac, sacoche, besace, banane?, cabas | حقيبة, حقائب, شنطة | sak, sakoch, sikan, chanta, chantat | صاك, ساك, صيكان
handbag, purse | sac à main, pochette | حقيبة يد | sak yed | صاك اليد | bag
backpack, rucksack | sac à dos | حقيبة ظهر | sakado, sacado | صاكادو | bag
schoolbag, satchel | cartable | حقيبة مدرسية, محفظة? | chkara | شكارة | bag
suitcase, luggage | valise, bagage | حقيبة سفر | baliza, valiza | باليزة, فاليزة | bag
wallet | portefeuille, porte-monnaie | محفظة نقود, محفظة? | beztam | بزطام, بزاطم
belt | ceinture | حزام, أحزمة | semta | صمطة, سمطة
glasses, spectacles, eyeglasses | lunettes, monture | نظارة | ndader | نضاضر
sunglasses | lunettes de soleil, lunettes solaires | نظارة شمسية | ndader chems | نضاضر الشمس | glasses
hat, balaclava | chapeau, bonnet, cagoule, béret | قبعة | chapo, taraza | شابو, طرازة
cap | casquette | قبعة رياضية | kaskita, tagiya, twagi, kaskit | كاسكيطة, طاقية, طواقي, كاسكيت | hat
scarf, shawl | écharpe, foulard, châle | وشاح, شال | folar, kachkol | فولار, كاشكول
gloves | gant | قفاز | ligat | ليكات
tie, necktie | cravate | ربطة عنق | gravata | كرافاطة
umbrella | parapluie | مظلة | mdell | مضل
keyring | porte-clés | حمالة مفاتيح | |
card holder | porte-cartes | حافظة بطاقات | | | wallet
lighter | briquet | ولاعة | brika | بريكة
hair band, headband | serre-tête, bandeau | طوق شعر | |
contact lenses | lentilles de contact | عدسات لاصقة | |
`,
  watches: `
watch, wristwatch | montre | ساعة, ساعة يد | magana, mwagen, sa3a | مكانة, ماكانة, مواكن
smartwatch, smart watch, fitness tracker, smart band, smart bracelet, mi band, smartband, wristband | montre connectée, bracelet connecté | ساعة ذكية | magana dakiya | مكانة ذكية | watch
jewellery, jewelry, jewel | bijou, bijouterie, parure | مجوهرات, حلي | syagha | صياغة
ring? | bague, alliance, anneau?, chevalière | خاتم, خواتم | khatem, khwatem | خاتم | jewellery
necklace, chain? | collier, chaîne?, pendentif | قلادة, عقد?, سلسلة | sensla | سنسلة, كوليي | jewellery
bracelet, bangle | gourmette | سوار, أساور, إسورة | deblij, gourmit, brasli | دبليج, دمليج, دبالج, براسلي | jewellery
earrings | boucles d'oreilles | أقراط, قرط | 7ala9at, twang | حلقات, طوانك | jewellery
brooch | broche, fibule | دبوس زينة | khlala | خلالة | jewellery
tiara, crown | diadème, couronne | تاج | taj | تاج | jewellery
`,
  beauty: `
perfume, fragrance, edt, edp | parfum, eau de toilette, eau de parfum | عطر, عطور | ri7a, barfan | ريحة, بارفان
makeup, make-up, cosmetics, concealer, blush | maquillage, cosmétique, fond de teint, mascara, eyeliner, fard, palette maquillage, poudre?, anticernes, palette?? | مكياج, مستحضرات تجميل | makiyaj | ماكياج
lipstick, lip gloss | rouge à lèvres, gloss | أحمر شفاه, غلوس | 3ker | عكر | makeup
nail polish | vernis à ongles, vernis? | طلاء أظافر | virni? | فيرني? | makeup
cream, lotion | crème, sérum, gel?, baume, pommade, gommage | كريم, مرهم, سيروم, مقشر | bomada | بومادة
shampoo, conditioner? | shampoing, shampooing, après-shampoing | شامبو, بلسم | champwan | شامبوان
soap | savon | صابون, صابونة | saboun, sabon | صابون بلدي
henna | henné | حناء | 7enna | حنة
hair dryer, hairdryer | sèche-cheveux, séchoir, brosse soufflante | مجفف شعر, مصفف شعر | sichwar, chichwar | سيشوار, سشوار, شيشوار
hair straightener | lisseur, fer à lisser, brosse lissante, brosse chauffante, plaque cheveux | مكواة شعر | lisor | ليسور
hair clipper, trimmer | tondeuse | ماكينة حلاقة, آلة حلاقة, معدات حلاقة | tondouz | طوندوز
razor, shaver | rasoir | شفرة حلاقة | zizwar | زيزوار
epilator | épilateur | مزيل شعر | ipilator | إيبيلاتور
wig | perruque | شعر مستعار, باروكة | barouka | باروكة
curling iron | boucleur, fer à boucler | مجعد شعر | |
brush, hairbrush | brosse, pinceau | فرشاة | chita | شيتة
comb | peigne | مشط | mechta | مشطة
toothbrush | brosse à dents | فرشاة أسنان | |
toothpaste | dentifrice | معجون أسنان | |
face mask, mask | masque | قناع, ماسك, كمامة | |
deodorant | déodorant | مزيل العرق | |
eyelashes | cils, faux cils | رموش | |
nails? | ongles, manucure | أظافر | |
wax | cire | شمع إزالة الشعر | |
essential oil, hair oil | huile essentielle, huile? | زيت?, زيوت | zit? |
massager | masseur?, appareil de massage, massage? | جهاز تدليك, مساج, تدليك | |
food supplement, vitamins | complément alimentaire, vitamine, gélule | مكمل غذائي, فيتامين | |
slimming | minceur, amincissant, amincissante | تخسيس, تنحيف | |
hair dye | coloration, teinture | صبغة شعر | |
clay | argile, ghassoul | غاسول | |
derma roller, dermaroller | rouleau à micro-aiguilles | ديرما رولر | |
false nails | faux ongles | أظافر اصطناعية | | | nails
`,
  baby: `
stroller, pushchair, pram, buggy | poussette, landau | عربة أطفال, عربة طفل | bousit, karrosa drari | بوسيط, بوسيت, كروسة الدراري, كروسة?
cot, crib, cradle | lit bébé, berceau, couffin | مهد, سرير رضيع | kouna | كونة | bed
car seat | siège auto, cosy?, maxi cosi, maxicosi, maxi cosy, chaise auto | مقعد سيارة, كرسي سيارة | korsi tomobil | كرسي الطوموبيل
high chair | chaise haute, chaise bébé | كرسي طعام | korsi makla | كرسي الماكلة | chair
baby walker | trotteur, youpala | مشاية | mechaya | يوبالا
baby carrier | porte-bébé, écharpe de portage, kangourou | حمالة أطفال | bortbibi | بورت بيبي
playpen | parc bébé | حظيرة أطفال | bark bibi | بارك البيبي
baby bottle | biberon | رضاعة | redda3a | بيبرون
nappies, diapers, nappy | couches? | حفاضات | likouch | ليكوش
breast pump | tire-lait | شفاط حليب | tirli | تيرلي
baby monitor | babyphone | جهاز مراقبة الطفل | bibifon | بيبي فون
baby bouncer | transat bébé, relax bébé, balancelle | كرسي هزاز | |
dummy?, pacifier | sucette, tétine | لهاية, مصاصة | | سكاتة
changing table | table à langer | طاولة تغيير | |
`,
};
