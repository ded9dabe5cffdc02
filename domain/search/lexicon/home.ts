/** Model-written. The columns are described in things.ts. */
export const HOME = {
  furniture: `
furniture | meuble?, mobilier | أثاث | atat, frach | فراش
sofa, couch, settee, sofa bed | canapé, canapé-lit, divan, clic-clac | أريكة, أرائك, كنبة, كنب | kanapi | كنابي | furniture
armchair | fauteuil | كرسي بذراعين | fotay, fotoy | فوطوي, فوتاي | furniture
living room set, living room | salon?, salon marocain, séjour? | صالون?, صالون مغربي, صالة? | salon beldi | صالون بلدي | furniture
moroccan bench | banquette, seddari | أريكة مغربية | sdari, sdader | سداري, سدادر | furniture
table | table | طاولة, مائدة, موائد, منضدة | tabla, tbali, mida, tawila | طابلة, طبلة, طبالي, ميدة | furniture
coffee table | table basse, table de salon | طاولة قهوة, طاولة صالون | tabla salon | طابلة الصالون | table
dining table | table à manger, salle à manger? | طاولة طعام, طاولة أكل | tabla makla | طابلة الماكلة | table
bedside table, nightstand | table de chevet, table de nuit | طاولة سرير | tabla n3as | طابلة النعاس | table
chair | chaise | كرسي, كراسي | korsi, krasa, chilya | كراسة, شيلية | furniture
office chair | chaise de bureau, fauteuil de bureau | كرسي مكتب | korsi biro | كرسي البيرو | chair
stool | tabouret | مقعد, مقاعد | tabori | طابوري | furniture
bench | banc | دكة | bank? | بانك? | furniture
pouffe, ottoman | pouf | بوف | bouf | بوف | furniture
bed | lit | سرير, أسرّة? | namosiya, srir | ناموسية | furniture
bunk bed | lits superposés | سرير بطابقين | namosiya jouj tb9at | ناموسية طبقات | bed
mattress | matelas | مرتبة, مراتب, فرشة | matla, mdarba | ماطلة, ماطلا, مضربة
bed base | sommier | قاعدة سرير | somyi | صوميي | furniture
headboard | tête de lit | رأس السرير | ras namosiya | راس الناموسية | furniture
bedroom set | chambre à coucher | غرفة نوم | bit n3as | بيت النعاس | furniture
wardrobe, closet, cupboard | armoire, placard, penderie, dressing, garde-robe | خزانة, خزائن, دولاب, دواليب, خزانة ملابس | maryo, plakar | ماريو, بلاكار | furniture
chest of drawers, dresser | commode | خزانة أدراج | komod | كومود | furniture
dressing table | coiffeuse? | تسريحة | kwafouz? | كوافوز? | furniture
desk | bureau | مكتب, مكاتب | biro | بيرو | furniture
bookcase, bookshelf | bibliothèque | مكتبة | biblyotik | بيبليوتيك | furniture
shelf, shelves | étagère | رف, رفوف | itajir, merfe3 | إيطاجير, مرفع | furniture
sideboard | buffet, bahut, vaisselier | بوفيه | bifi | بيفي | furniture
tv stand, tv unit | meuble tv, meuble télé, table tv | طاولة تلفاز | tabla telfaza | طابلة التلفزة | furniture
shoe rack | meuble à chaussures | خزانة أحذية | maryo sbabet | ماريو الصبابط | furniture
coat rack, hanger | porte-manteau, cintre | علاقة ملابس | 3ella9a | علاقة | furniture
chest?, trunk? | coffre, malle | صندوق, صناديق | sandou9 | صندوق
foam | mousse, éponge | إسفنج | ponj | بونج
`,
  appliances: `
appliance, home appliance | électroménager | أجهزة منزلية | iliktrominaji | إلكتروميناجي
fridge, refrigerator | réfrigérateur, frigo, frigidaire | ثلاجة, براد? | tellaja, frijidir | تلاجة, فريكو, تلايج | appliance
freezer | congélateur, congélo | مجمد, فريزر | konjilator | كونجيلاتور | appliance
washing machine, washer | machine à laver, lave-linge | غسالة, آلة غسيل, غسالة ملابس, آلة تصبين | makina sabon, makina tasbin, sebbana, ghassala | ماكينة الصابون, مكينة الصابون, صبانة, ماكينة التصبين | appliance
dishwasher | lave-vaisselle | غسالة أواني, غسالة صحون, غسالة أطباق, جلاية | makina mwa3en | ماكينة المواعن | appliance
tumble dryer, dryer | sèche-linge | مجفف ملابس, نشافة | nechafa | نشافة | appliance
oven | four? | فرن, أفرنة, أفران? | ferran, frran, forno? | فران | appliance
microwave, microwave oven | micro-ondes, four micro-ondes, microonde | ميكروويف, مايكرويف | mikrond | ميكروند | appliance
cooker, stove | cuisinière, gazinière, réchaud | موقد, طباخة?, بوتاجاز | forno, kwizinyir | فورنو | appliance
hob, cooktop | plaque de cuisson, plaque?, table de cuisson | لوح طبخ | blaka | بلاكة | appliance
cooker hood | hotte | شفاط | lahot | لاهوط | appliance
water heater, boiler | chauffe-eau, chauffe-bain, chaudière, cumulus | سخان, سخان ماء | chofo, sekhan | شوفو | appliance
heater, radiator | chauffage, radiateur | مدفأة, دفاية | chofaj | شوفاج | appliance
air conditioner, aircon, air conditioning, ac | climatiseur, clim, climatisation | مكيف, مكيف هواء, تكييف | klima, klimatizor | كليما, كليماتيزور | appliance
fan | ventilateur, ventilo | مروحة, مراوح | ferfara, vantilator | فرفارة | appliance
vacuum cleaner, vacuum, hoover | aspirateur | مكنسة كهربائية | aspirator | أسبيراتور | appliance
iron, steam iron | fer à repasser, centrale vapeur | مكواة | mesla7, 7dida | مصلوح, حديدة | appliance
ironing board | table à repasser, planche à repasser | طاولة كي | tabla mesla7 | طابلة المصلوح
blender, mixer | mixeur | خلاط | khellat, moliniks, te77ana | خلاطة, طحانة | appliance
food processor | robot de cuisine, robot ménager, thermomix | محضر طعام | robo kouzina | روبو الكوزينة | appliance
stand mixer | pétrin, batteur, robot pâtissier | عجانة | 3ejjana | عجانة | appliance
juicer | presse-agrumes, centrifugeuse, extracteur de jus | عصارة | 3essara | عصارة | appliance
mincer, meat grinder | hachoir | مفرمة | makina kefta | ماكينة الكفتة | appliance
coffee machine, coffee maker | machine à café, cafetière | آلة قهوة | makina 9ahwa, brisa | ماكينة القهوة, بريسة | appliance
kettle | bouilloire | غلاية | ghellay, me9raj | غلاي, مقراج | appliance
toaster | grille-pain | محمصة | gripan | كري بان | appliance
fryer, air fryer, airfryer | friteuse | مقلاة كهربائية, قلاية, مقلاة هوائية | fritouz | فريتوز | appliance
sandwich maker, waffle maker | appareil à panini, gaufrier | آلة وافل | makina banini | ماكينة البانيني | appliance
sewing machine | machine à coudre, surjeteuse | آلة خياطة | makina khyata | ماكينة الخياطة, مكينة الخياطة | appliance
water filter | filtre à eau, osmoseur | مصفاة ماء, فلتر ماء | filtr lma | فيلتر الما
water dispenser | fontaine à eau | موزع ماء | berrada lma | برادة الما | appliance
gas bottle | bouteille de gaz, bonbonne | قنينة غاز | bota, butagaz | بوطة, بوطا
scale, scales | balance, pèse-personne | ميزان, موازين | mizan | ميزان
humidifier | humidificateur, diffuseur | مرطب هواء | difizor | ديفيزور | appliance
mill, coffee grinder | moulin, moulin à café | مطحنة | ta7ona | طاحونة
clothes airer, drying rack | étendoir, séchoir à linge | منشر غسيل | menchar 7wayj | منشر الحوايج
`,
  decoration: `
decoration, decor | déco | ديكور, زينة | dikor | ديكور
lamp | lampe, lampadaire, luminaire, veilleuse | مصباح, مصابيح, أباجورة | lamba, viyouz | لامبة, فيوز
lampshade | abat-jour | غطاء مصباح | abajour | أباجور
chandelier | lustre, plafonnier | ثريا, ثريات, نجفة | triya | تريا, ترية
lantern | lanterne | فانوس, فوانيس | fnar | فنار
light bulb, bulb | ampoule | لمبة | bola | بولة
mirror | miroir | مرآة, مرايا | mraya | مراية
clock, wall clock | horloge, pendule, réveil | ساعة حائط, ساعة حائطية, منبه | magana 7it | مكانة الحيط
vase | vase | مزهرية | vaz | فاز
frame, picture frame | cadre | إطار صورة, برواز | kadr | كادر
candle | bougie | شمعة, شموع | chem3a | شمع
candlestick | bougeoir, chandelier à bougies | شمعدان | 7eska | حسكة
incense burner | encensoir, brûle-parfum | مبخرة | mbekhra | مبخرة
wallpaper | papier peint | ورق جدران | babyi ban | بابيي بان
fountain | fontaine | نافورة | khessa | خصة
pottery | poterie, céramique | فخار, خزف | fekhar | فخار
basket? | panier, couffin?, corbeille | سلة, سلال | 9offa | قفة
`,
  rugs: `
rug, carpet | tapis | سجادة, سجاد, زربية, زرابي, بساط | zerbiya, zrabi | زربية
kilim | kilim | كليم | 7enbel | حنبل | rug
fitted carpet | moquette | موكيت | mokit | موكيط | rug
mat, doormat | natte, paillasson | حصير | 7sira | حصيرة
prayer mat | tapis de prière | سجادة صلاة | sellaya | صلاية | rug
curtain | rideau, voilage | ستارة, ستائر, ستار | khamiya, khwami, rido | خامية, خوامي, ريدو
blinds | store?, volet | ستارة دوارة | stor | سطور
blanket | couverture, plaid | بطانية, غطاء?, أغطية | manta, kacha, bettaniya | مانطة, كاشة
duvet, quilt | couette, couvre-lit | لحاف | kwit | كويط
bed sheet, sheet | drap, parure de lit | ملاءة, شرشف | izar, lizar | إيزار, ليزار
pillow, cushion | oreiller, coussin | وسادة, وسائد, مخدة | mkhedda, mkhad, wsada | مخاد
towel | serviette | منشفة, مناشف | fota | فوطة, فوطات
tablecloth | nappe | مفرش | mendil | منديل
fabric, cloth | tissu | قماش, أقمشة, ثوب | toub | توب
sofa cover | housse de canapé, housse? | غطاء أريكة | tlamet | تلامط, طلامط
`,
  kitchenware: `
dishes, crockery, tableware | vaisselle, ustensiles, service de table | أواني, أواني منزلية | mwa3en | مواعن
plate | assiette | صحن, صحون, طبق, أطباق | tebsil, tbasel | طبسيل, طباسل | dishes
bowl | bol, saladier | وعاء | zlafa | زلافة, زلايف | dishes
drinking glass, glass? | verre | كأس, كؤوس | kas, kisan | كيسان | dishes
cup, mug | tasse | فنجان, فناجين, كوب, أكواب | fenjan | فنجال | dishes
teapot | théière | إبريق شاي, إبريق, أباريق | berrad | براد, برارد | dishes
tray | plateau | صينية, صواني | siniya | صينية | dishes
tagine | tajine | طاجين, طواجن | tajin | طاجن | dishes
couscous pot | couscoussier | قدر الكسكس | keskas | كسكاس | dishes
pressure cooker | cocotte-minute, cocotte, autocuiseur | طنجرة ضغط, قدر ضغط | kokot | كوكوط, كوكوت | dishes
saucepan, cooking pot | casserole, marmite, faitout | طنجرة, طناجر, قدر | gamila, tanjra, kasrona | كاميلة, كاسرونة | dishes
frying pan, pan | poêle | مقلاة | me9la | مقلة | dishes
serving dish | plat à couscous | قصعة | ges3a | كصعة | dishes
cake tin, mould | moule | قالب, قوالب | moul? | مول? | dishes
cutlery | couverts?, ménagère | أدوات المائدة | m3ale9 wfrachet | معالق وفراشط | dishes
knife, knives | couteau | سكين, سكاكين | mous, jenwi | موس, جنوي
spoon | cuillère | ملعقة, ملاعق | m3el9a | معلقة, معالق | cutlery
fork | fourchette | شوكة | forchita | فرشيطة | cutlery
jug | carafe, pichet | دورق | ghorraf | غراف | dishes
flask | thermos, gourde | ترمس | tirmos | تيرموس
mortar | mortier | هاون | mehraz | مهراز
barbecue, bbq, grill? | barbecue | شواية | mejmer, chouwaya | مجمر
bin, dustbin | poubelle | سلة مهملات | tarro | طارو
broom | balai | مكنسة | chettaba | شطابة
`,
  garden: `
plant | plante | نبتة, نبات, شتلة | ghers | غرس
tree | arbre | شجرة, أشجار | chejra | شجر
palm tree | palmier | نخلة, نخيل | nekhla | نخل | tree
olive tree | olivier | شجرة زيتون | chejra zitoun | شجر الزيتون | tree
flower | fleur, bouquet | زهرة, زهور, ورود | werd, nowar | ورد, نوار
cactus | cactus | صبار | sebbar | صبار | plant
flowerpot, planter | pot de fleurs, jardinière | أصيص | m7ebe9 | محبق
seed | graine, semence | بذور | zerri3a | زريعة
lawn, turf | gazon, pelouse | عشب | gazo | كازون
lawn mower, mower | tondeuse à gazon, tondeuse? | جزازة عشب | makina gazo | ماكينة الكازون
hose | tuyau | خرطوم, أنبوب, أنابيب | tiyo | تيو
parasol, sunshade | parasol | مظلة شمسية, مظلة? | barasol | باراسول
garden furniture | salon de jardin | أثاث حديقة | salon jarda | صالون الجردة | furniture
sun lounger, deckchair | transat, chaise longue | كرسي استلقاء | tranzat | ترانزا
hammock | hamac | أرجوحة شبكية | hamak | هاماك
swimming pool, pool | piscine | مسبح, مسابح | lapisin | لابيسين, بيسين
wheelbarrow | brouette | عربة يد | berwita | برويطة
shovel, spade | pelle, bêche | مجرفة | bala | بالة
fertiliser, fertilizer | engrais, terreau | سماد, أسمدة | langri | لانكري
greenhouse | serre | بيت بلاستيكي | lasir | لاسير
`,
  tools: `
tool, toolbox | outil, outillage, boîte à outils | أداة, أدوات | douzan | دوزان
drill | perceuse, perforateur, visseuse | مثقاب, مثقب | chinyol, hilti | شنيول, هيلتي | tool
angle grinder, grinder | meuleuse, disqueuse | جلاخة | lamoun | لامون | tool
saw | scie | منشار, مناشير | menchar | منشار | tool
chainsaw | tronçonneuse | منشار شجر, منشار حطب | tronsonouz | طرونسونوز | saw
hammer | marteau | مطرقة | mter9a | مطيرقة | tool
screwdriver | tournevis | مفك | tornovis | تورنوفيس | tool
spanner, wrench | clé à molette, clé plate | مفتاح ربط | sarout mikanik | ساروت الميكانيك | tool
pliers | pince, tenaille | كماشة | le99at | لقاط | tool
sander | ponceuse | آلة صنفرة | bonsouz | بونسوز | tool
welding machine | poste à souder | آلة لحام | post soudour | بوسط سودور | tool
compressor | compresseur | ضاغط هواء | kombrisor | كومبريسور | tool
pressure washer | nettoyeur haute pression, karcher | آلة غسل بالضغط | karchir | كارشير | tool
generator | groupe électrogène, générateur | مولد كهربائي, مولد | group do | كروب الضو
pump | pompe | مضخة | bomba | بومبة
solar panel | panneau solaire, panneaux solaires, plaque solaire | لوح شمسي, ألواح شمسية, طاقة شمسية | blaka chemsiya | بلاكة شمسية
ladder, stepladder | échelle, escabeau | سلم, سلالم | selloum | سلوم
scaffolding | échafaudage | سقالة | chafodaj | شافوداج
paint | peinture | طلاء, دهان? | sbagha | صباغة
tile | carrelage, faïence | بلاط | zellij, zellige | زليج
marble | marbre | رخام | rkham | رخام
cement | ciment | إسمنت | sima | سيما
brick | brique | طوب, آجر | yajour | ياجور
door | porte | باب, أبواب | bab, biban | بيبان
window | fenêtre | نافذة, نوافذ, شباك | cherjem | شرجم, سرجم
lock, padlock | serrure, cadenas | قفل, أقفال | 9fel | قفل
tap, faucet | robinet, mitigeur | صنبور, حنفية | robini, bezbouz | روبيني, بزبوز
sink, washbasin | lavabo, évier | مغسلة | lababo | لافابو
bathtub | baignoire | حوض استحمام | banyo | بانيو
shower | douche | دش | douch | دوش
toilet | toilette, wc | مرحاض | twalit | طواليط
water tank | citerne, réservoir | خزان, صهريج | sitirna | سيتيرنة
alarm | alarme | جهاز إنذار | lalarm | لالارم
intercom | interphone, visiophone | هاتف داخلي | antirfon | أنتيرفون
extension lead, power strip | rallonge, multiprise | وصلة كهربائية | ralonj | رالونج
circuit breaker | disjoncteur | قاطع كهربائي | dijonktor | ديجونكتور
tarpaulin | bâche | غطاء مشمع | lbach | الباش?
wire fence | grillage, clôture | سياج | griyaj | كرياج
`,
};
