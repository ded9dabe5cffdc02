/** Model-written. The columns are described in things.ts. */
export const FASHION = {
  clothing: `
clothes, clothing | vêtement, habit | ملابس, لباس, ثياب | 7wayj | حوايج
dress, gown | robe | فستان, فساتين | keswa | كسوة, كساوي | clothes
wedding dress | robe de mariée | فستان زفاف | keswa 3rousa | كسوة العروسة | dress
skirt | jupe | تنورة, تنانير | saya | صاية | clothes
shirt | chemise, chemisier, blouse | قميص, قمصان | 9amija | قميجة, قاميجة | clothes
t-shirt, tshirt | tee-shirt | تيشيرت, تي شيرت | tichort | تيشورت | clothes
polo shirt | polo | قميص بولو | bolo? | بولو? | clothes
jumper, sweater | pull, tricot, gilet, cardigan | كنزة | triko | تريكو | clothes
hoodie, sweatshirt | sweat, sweat à capuche | هودي | kapicho | كابيشو | clothes
jacket | veste, blouson, blazer | سترة, جاكيت | jakita, fista | جاكيط, جاكيطة, فيستة | clothes
coat, overcoat | manteau, parka, trench | معطف, معاطف | monto, kebbout | مونطو, كبوط | clothes
puffer jacket | doudoune | سترة منفوخة | doudoun | دودون | jacket
trousers, pants | pantalon | سروال, سراويل, بنطلون, بنطال | serwal | سراول | clothes
jeans | jean | جينز | djin | دجين | trousers
shorts | short, bermuda | سروال قصير | chort | شورط, شورت | clothes
leggings | legging, collant | سروال ضيق | kolon | كولون | clothes
suit | costume, tailleur? | بذلة, بدل | kostim | كوستيم | clothes
tracksuit | survêtement, jogging, survêt | بذلة رياضية | kitma, sirvit | كيطمة, سيرفيت | clothes
pyjamas, pajamas | pyjama | منامة, بيجامة | bijama | بيجاما | clothes
bathrobe | peignoir | رداء حمام | binwar | بينوار | clothes
swimsuit, swimwear | maillot de bain, burkini | لباس سباحة | mayo b7er | مايو | clothes
football shirt, jersey | maillot | قميص رياضي | toni | توني | clothes
underwear | sous-vêtement, lingerie | ملابس داخلية | slip | سليب | clothes
socks | chaussette | جوارب, جورب | t9acher | تقاشر | clothes
apron | tablier | مئزر, وزرة | tabliya | طابلية | clothes
`,
  'traditional-wear': `
djellaba | djellaba | جلباب, جلابيب | jellaba, jlaleb | جلابة, جلالب | clothes
caftan, kaftan | caftan | قفطان, قفاطين | 9eftan, 9faten | قفاطن | clothes
takchita | takchita | تكشيطة | tekchita, tkachet | تكاشط | clothes
gandoura | gandoura | قندورة | gandora | كندورة, غندورة | clothes
jabador | jabador | جبادور | jabadour | جابادور | clothes
burnous, cloak | burnous, cape | برنس | selham | سلهام | clothes
abaya | abaya | عباءة, عباية | 3baya | عباية | clothes
melhfa | melhfa | ملحفة | mel7fa | ملاحف | clothes
hijab, headscarf | voile?, khimar | حجاب, خمار | 7ijab, zif | زيف, درة
caftan belt | ceinture de caftan | حزام قفطان | mdemma | مضمة
tarboosh | tarbouche | طربوش | terbouch | طرابش
`,
  shoes: `
shoes, footwear | chaussure, soulier | حذاء, أحذية | sebbat, sbabet | صباط, سباط, صبابط
sneakers, trainers, running shoes | basket, chaussures de sport, espadrille, tennis? | حذاء رياضي, أحذية رياضية | sberdila, sbradel | سبرديلة, سبرادل | shoes
boots | botte, bottine | جزمة, حذاء طويل | bot, botyo | بوط, بوتيو | shoes
sandals | sandale, claquette, tong | صندل, صنادل | sandala | صندالة | shoes
heels, high heels | talons, escarpin | كعب عالي | talon | طالون | shoes
loafers | mocassin | حذاء موكاسان | mokasan | موكاسان | shoes
slippers | pantoufle, chausson | خف, شبشب | bantoufa | بانطوفة | shoes
babouche | babouche | بلغة | belgha, cherbil | شربيل, بلاغي | shoes
football boots, cleats | crampons | حذاء كرة القدم | godas | كوداس | shoes
`,
  bags: `
bag | sac, sacoche | حقيبة, حقائب, شنطة | sak, sakoch | صاك, ساك, صيكان
handbag, purse | sac à main, pochette | حقيبة يد | sak yed | صاك اليد | bag
backpack, rucksack | sac à dos | حقيبة ظهر | sakado | صاكادو | bag
schoolbag, satchel | cartable | حقيبة مدرسية, محفظة? | chkara | شكارة | bag
suitcase, luggage | valise, bagage | حقيبة سفر | baliza, valiza | باليزة, فاليزة | bag
wallet | portefeuille, porte-monnaie | محفظة نقود, محفظة? | beztam | بزطام
belt | ceinture | حزام, أحزمة | semta | صمطة, سمطة
glasses, spectacles, eyeglasses | lunettes | نظارة | ndader | نضاضر
sunglasses | lunettes de soleil | نظارة شمسية | ndader chems | نضاضر الشمس | glasses
hat | chapeau, bonnet | قبعة | chapo, taraza | شابو, طرازة
cap | casquette | قبعة رياضية | kaskita, tagiya | كاسكيطة, طاقية | hat
scarf, shawl | écharpe, foulard, châle | وشاح, شال | folar, kachkol | فولار, كاشكول
gloves | gant | قفاز | ligat | ليكات
tie, necktie | cravate | ربطة عنق | gravata | كرافاطة
umbrella | parapluie | مظلة | mdell | مضل
`,
  watches: `
watch, wristwatch | montre | ساعة, ساعة يد | magana, mwagen, sa3a | مكانة, ماكانة, مواكن
smartwatch, smart watch | montre connectée | ساعة ذكية | magana dakiya | مكانة ذكية | watch
jewellery, jewelry, jewel | bijou, bijouterie, parure | مجوهرات, حلي | syagha | صياغة
ring | bague, alliance | خاتم, خواتم | khatem, khwatem | خاتم | jewellery
necklace, chain? | collier, chaîne?, pendentif | قلادة, عقد?, سلسلة | sensla | سنسلة | jewellery
bracelet, bangle | gourmette | سوار, أساور, إسورة | deblij, gourmit | دبليج, دمليج, دبالج | jewellery
earrings | boucles d'oreilles | أقراط, قرط | 7ala9at, twang | حلقات, طوانك | jewellery
brooch | broche, fibule | دبوس زينة | khlala | خلالة | jewellery
tiara, crown | diadème, couronne | تاج | taj | تاج | jewellery
`,
  beauty: `
perfume, fragrance | parfum, eau de toilette | عطر, عطور | ri7a, barfan | ريحة, بارفان
makeup, make-up, cosmetics | maquillage, cosmétique | مكياج, مستحضرات تجميل | makiyaj | ماكياج
lipstick | rouge à lèvres | أحمر شفاه | 3ker | عكر | makeup
nail polish | vernis à ongles, vernis | طلاء أظافر | virni | فيرني | makeup
cream, lotion | crème, sérum | كريم, مرهم | bomada | بومادة
shampoo | shampoing, shampooing | شامبو | champwan | شامبوان
soap | savon | صابون | saboun, sabon | صابون بلدي
henna | henné | حناء | 7enna | حنة
hair dryer, hairdryer | sèche-cheveux, séchoir | مجفف شعر | sichwar | سيشوار, سشوار
hair straightener | lisseur, fer à lisser | مكواة شعر | lisor | ليسور
hair clipper, trimmer | tondeuse | ماكينة حلاقة, آلة حلاقة | tondouz | طوندوز
razor, shaver | rasoir | شفرة حلاقة | zizwar | زيزوار
epilator | épilateur | مزيل شعر | ipilator | إيبيلاتور
wig | perruque | شعر مستعار, باروكة | barouka | باروكة
`,
  baby: `
stroller, pushchair, pram, buggy | poussette, landau | عربة أطفال, عربة طفل | bousit, karrosa drari | بوسيط, بوسيت, كروسة الدراري
cot, crib, cradle | lit bébé, berceau, couffin | مهد, سرير رضيع | kouna | كونة | bed
car seat | siège auto, cosy?, maxi cosi | مقعد سيارة, كرسي سيارة | korsi tomobil | كرسي الطوموبيل
high chair | chaise haute | كرسي طعام | korsi makla | كرسي الماكلة | chair
baby walker | trotteur, youpala | مشاية | mechaya | يوبالا
baby carrier | porte-bébé | حمالة أطفال | bortbibi | بورت بيبي
playpen | parc bébé | حظيرة أطفال | bark bibi | بارك البيبي
baby bottle | biberon | رضاعة | redda3a | بيبرون
nappies, diapers, nappy | couches? | حفاضات | likouch | ليكوش
breast pump | tire-lait | شفاط حليب | tirli | تيرلي
baby monitor | babyphone | جهاز مراقبة الطفل | bibifon | بيبي فون
`,
};
