/** Model-written. The columns are those of things.ts. Search knows 'sale' and 'rent' as deals. */
export const QUALITIES = `
sale, sell, selling | vente, vendre, vend, avendre, vends | بيع, ابيع | lbi3, bi3, lilbay3, lilbi3, lbay3, lilbai3, llbi3 | كنبيع
rent, rental, let, hire | location, louer, loue, locations | كراء, إيجار, تأجير, للإيجار | lkra, kra, lkraa, lilkira, likra, kira, lilkiraa | لكرا, كرا
new | neuf, neuve | جديد, جديدة, جدد | jdid, jdida, jedid, jadid, jdad, jedida, jadida?, jdadin, jedad | جداد, جدادين
old | ancien, ancienne, vieux, vieille | قديم, قديمة | 9dim, 9dima | بالي
small | petit, petite | صغير, صغيرة | sghir, sghira | صغيور
big | grand, grande | كبير, كبيرة | kbir, kbira | كبار
black | noir, noire | أسود, سوداء | k7el, ka7la | كحل, كحلة
white | blanc, blanche | أبيض, بيضاء | byed, bida | بيضا
red | rouge | أحمر, حمراء | 7mer, 7amra | حمر, حمرا
blue | bleu, bleue | أزرق, زرقاء | zre9, zar9a | زرق, زرقا
green | vert, verte | أخضر, خضراء | khder, khadra | خضر
yellow | jaune | أصفر, صفراء | sfer, safra | صفرا
grey, gray | gris, grise | رمادي, رمادية | rmadi | كري
brown | marron, brun | بني, بنية | 9ahwi | قهوي
pink | rose | وردي, وردية | wardi | غوز
beige | beige | بيج | bij | بيج
wood, wooden | bois | خشب, خشبي, خشبية | khcheb, l3oud | خشب
leather | cuir | جلد, جلدي, جلدية | jeld | جلد
gold, golden | or, doré | ذهب, ذهبي, ذهبية | dheb | دهب
silver | argent | فضة, فضي, فضية | no9ra | نقرة
copper, brass | cuivre, laiton | نحاس, نحاسي, نحاسية | n7as | نحاس
iron metal, metal | fer, métal, métallique | حديد, معدني | 7did | حديد
stainless steel | inox | فولاذ | inoks | إينوكس
aluminium, aluminum | alu | ألمنيوم, ألومنيوم | alominyom | ألومينيوم
plastic | plastique | بلاستيك | mika | ميكا
wool | laine | صوف | souf | صوف
cotton | coton | قطن | 9ton | قطن
silk | soie | حرير | 7rir | حرير
velvet | velours | مخمل | mobra | موبرة
men, man | homme, masculin | رجال, رجالي, رجالية | rjal | رجالة
women, woman, ladies | femme, dame, féminin | نساء, نسائي, نسائية | 3yalat | عيالات
child, children, kid | enfant | طفل, أطفال | drari | دراري
baby | bébé | رضيع, رضع | bibi | بيبي
girl | fille, fillette | بنت, بنات | bnat | بنيتة
boy | garçon | ولد, أولاد | wlad | وليد
electric | électrique | كهربائي, كهربائية | triciti | ضو
diesel | gasoil, gazole | ديزل | mazot, mazout | مازوط, كازوال, ديزيل
petrol, gasoline | essence | بنزين | lisans | ليصانص, ايصانص
hybrid | hybride | هجين, هجينة | ibrid | هيبريد
automatic | automatique, bva | أوتوماتيكي, أوتوماتيكية | otomatik | أوتوماتيك
manual | manuel, manuelle | يدوي, يدوية | manwil | مانويل
customs cleared | dédouané | مجمرك, مجمركة | diwana, mdiwna | ديوانة
first owner, first hand | première main, 1ère main, 1er main | مالك أول, يد أولى | yed lowla | يد لولة
ground floor | rez-de-chaussée, rdc | طابق أرضي, طابق سفلي | sefli | سفلي
furnished | meublé | مفروش, مفروشة, مؤثثة | mfrouch, mfroucha | مفرشة, مفروشه
traditional | traditionnel, traditionnelle | تقليدي, تقليدية | beldi, beldiya | بلدي, بلدية
moroccan | marocain, marocaine | مغربي, مغربية | maghribi | مغريبي
berber, amazigh | berbère | أمازيغي, أمازيغية | amazighi | شلحة
wireless | sans fil | لاسلكي, لاسلكية | bla khit | بلا خيط
gaming, gamer | gamer | للألعاب الإلكترونية | gaymer | كيمر, جيمنج
wedding, bridal | mariage, mariée | زفاف, أعراس | 3ers, 3rousa | عرس, عروسة, عروس
balcony | balcon | شرفة | balkon | بالكون
terrace | terrasse | تراس | sta7 | سطح
lift, elevator | ascenseur | مصعد | sansour | سانسور
kitchen | cuisine | مطبخ | kouzina | كوزينة
bathroom | salle de bain, sdb | دورة مياه | 7emmam | حمّام
garden | jardin | حديقة | jarda | جردة
sea view | vue mer | إطلالة على البحر | tal 3la lb7er | مطلة على البحر
english | anglais | إنجليزية, إنجليزي | lengliziya | نكليزية
french | français, française | فرنسية, فرنسي | fransawiya | فرنساوية
arabic | arabe | عربية, عربي | 3arbiya | عربية
maths, mathematics | mathématiques | رياضيات | lmat | الماط
physics | physique | فيزياء | fizik | فيزيك
gigabyte, gb | go, giga | جيجابايت, غيغا | jiga | جيجا, جيكا
inch | pouce | بوصة | pous | بوص
pro | pro | برو | pro | برو
max | max | ماكس | maks | ماكس
pro max, promax | pro max | برو ماكس | promaks | بروماكس | pro, max
ultra | ultra | ألترا | oltra | أولترا
plus | plus | بلس | plus | بلوس
wifi | wifi | واي فاي, ويفي | | وايفاي
bluetooth | bluetooth | بلوتوث | | بلوتوت
solar | solaire | شمسي, شمسية | |
folding, foldable | pliable, pliant, pliante | قابل للطي | |
inflatable | gonflable | قابل للنفخ | |
waterproof | étanche, imperméable | مقاوم للماء | |
touchscreen | tactile | لمس | |
spy, hidden | espion | تجسس, مخفية | |
wholesale | grossiste | بالجملة | bjamla, bjomla |
agricultural | agricole | فلاحي, فلاحية, زراعي, زراعية | fila7iya |
hair | cheveux | شعر | ch3er |
face? | visage | وجه | wjeh |
skin? | peau | بشرة | |
teeth, tooth, dental | dent, dentaire | أسنان | snan | سنان
sport | sport, sportif, sportive | رياضة, رياضي, رياضية | riyada |
medical | médical, médicale | طبي, طبية | |
school | scolaire, école | مدرسي, مدرسية, مدرسة | madrasa |
modern | moderne | عصري, عصرية | 3asri, 3asriya |
complete | complet, complète | كامل, كاملة | kompli | كومبلي
original, genuine | original, originale | أصلي, أصلية | dorijin | دوريجين
luxury | luxe, luxueux, luxueuse | فاخر, فاخرة | |
professional | professionnel, professionnelle | احترافي, احترافية | |
`;
