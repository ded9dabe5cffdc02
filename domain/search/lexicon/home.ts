/** Model-written. The columns are described in things.ts. */
export const HOME = {
  furniture: `
furniture | meuble?, mobilier | أثاث | atat, frach | فراش
sofa, couch, settee, sofa bed | canapé, canapé-lit, divan, clic-clac | أريكة, أرائك, كنبة, كنب | kanapi | كنابي | furniture
armchair | fauteuil, feuteuil, fauteuille, feteuille | كرسي بذراعين | fotay, fotoy, fotoyat | فوطوي, فوتاي, فوتوي, فوطويات | furniture
living room set, living room | salon?, salon marocain, séjour?, salon d'angle | صالون?, صالون مغربي, صالة?, جلسة | salon beldi | صالون بلدي, سيجور | furniture
moroccan bench | banquette, seddari | أريكة مغربية | sdari, sdader, sedari, sdadr, l7oufa, lhafat | سداري, سدادر, سدادير, لحوفة, لحايف | furniture
table | table, guéridon | طاولة, مائدة, موائد, منضدة | tabla, tbali, mida, tawila, tayfor | طابلة, طبلة, طبالي, ميدة, طيفور, طيافر, طويلة?, طابلات | furniture
coffee table | table basse, table de salon | طاولة قهوة, طاولة صالون | tabla salon | طابلة الصالون | table
dining table | table à manger, salle à manger?, salle manger | طاولة طعام, طاولة أكل | tabla makla | طابلة الماكلة | table
bedside table, nightstand | table de chevet, table de nuit, chevet | طاولة سرير | tabla n3as | طابلة النعاس | table
chair | chaise, chaise écritoire | كرسي, كراسي | korsi, krasa, chilya | كراسة, شيلية | furniture
office chair | chaise de bureau, fauteuil de bureau | كرسي مكتب | korsi biro | كرسي البيرو | chair
stool | tabouret | مقعد, مقاعد | tabori | طابوري | furniture
bench | banc | دكة | bank? | بانك? | furniture
pouffe, ottoman | pouf | بوف | bouf | بوف | furniture
bed | lit | سرير, أسرّة? | namosiya, srir, namousia, nwames | ناموسية, نوامس | furniture
bunk bed | lits superposés | سرير بطابقين | namosiya jouj tb9at | ناموسية طبقات | bed
mattress | matelas | مرتبة, مراتب, فرشة | matla, mdarba, mdareb, mtarba | ماطلة, ماطلا, مضربة, مضارب, مطارب
bed base | sommier | قاعدة سرير | somyi | صوميي | furniture
headboard | tête de lit | رأس السرير | ras namosiya | راس الناموسية | furniture
bedroom set | chambre à coucher, salle à coucher, chamber à coucher, chambre complète | غرفة نوم, بيت نوم | bit n3as, bit ne3as, bit n3ass | بيت النعاس | furniture
wardrobe, closet, cupboard | armoire, placard, penderie, dressing, garde-robe, vestiaire | خزانة, خزائن, دولاب, دواليب, خزانة ملابس | maryo, plakar, mariou, blakar | ماريو, بلاكار, ماريوات | furniture
chest of drawers, dresser | commode, chiffonnier | خزانة أدراج | komod | كومود | furniture
dressing table | coiffeuse? | تسريحة | kwafouz? | كوافوز? | furniture
desk, computer desk, laptop desk | bureau, bureau ordinateur, bureau pour pc | مكتب, مكاتب, مكتب حاسوب | biro | بيرو | furniture
bookcase, bookshelf | bibliothèque | مكتبة | biblyotik | بيبليوتيك | furniture
shelf, shelves | étagère, rayonnage | رف, رفوف | itajir, merfe3 | إيطاجير, مرفع | furniture
sideboard | buffet, bahut, vaisselier, argentier | بوفيه | bifi | بيفي | furniture
tv stand, tv unit | meuble tv, meuble télé, table tv | طاولة تلفاز | tabla telfaza | طابلة التلفزة | furniture
shoe rack | meuble à chaussures | خزانة أحذية | maryo sbabet | ماريو الصبابط | furniture
coat rack, hanger | porte-manteau, cintre | علاقة ملابس | 3ella9a | علاقة | furniture
chest?, trunk? | coffre, malle | صندوق, صناديق | sandou9 | صندوق
foam | mousse? | إسفنج | ponj, ponge, bonj | بونج, بونجات
desk chair with tablet | écritoire | كرسي بلوح | | | chair
storage unit, organiser, organizer | rangement, organisateur, organiseur | منظم | |
console table | console?, meuble d'entrée | كونسول? | | | furniture
drawer | tiroir | درج?, أدراج | mjer | مجر
fitted kitchen, kitchen? | cuisine équipée, meuble de cuisine, élément de cuisine, cuisine? | مطبخ مجهز, مطبخ? | potaji, kouzina? | بوطاجير, كوزينة?
`,
  appliances: `
appliance, home appliance | électroménager | أجهزة منزلية, آلات منزلية | iliktrominaji | إلكتروميناجي
fridge, refrigerator, minibar | réfrigérateur, frigo, frigidaire, mini-bar | ثلاجة, براد? | tellaja, frijidir, talaja | تلاجة, فريكو, تلايج | appliance
freezer | congélateur, congélo | مجمد, فريزر | konjilator | كونجيلاتور | appliance
washing machine, washer | machine à laver, lave-linge, machine à lavé, machine lave-linge | غسالة, آلة غسيل, غسالة ملابس, آلة تصبين | makina sabon, makina tasbin, sebbana, ghassala, makina dyal sabon | ماكينة الصابون, مكينة الصابون, صبانة, ماكينة التصبين, مكينة التصبين, مصبنة | appliance
dishwasher | lave-vaisselle | غسالة أواني, غسالة صحون, غسالة أطباق, جلاية | makina mwa3en | ماكينة المواعن | appliance
tumble dryer, dryer | sèche-linge | مجفف ملابس, نشافة | nechafa | نشافة | appliance
oven | four?, fourneau, foure, rôtissoire | فرن, أفرنة, أفران? | ferran, frran, forno? | فران | appliance
microwave, microwave oven | micro-ondes, four micro-ondes, microonde | ميكروويف, مايكرويف | mikrond | ميكروند | appliance
cooker, stove | cuisinière, gazinière, réchaud | موقد, طباخة?, بوتاجاز | forno, kwizinyir, richo | فورنو, ريشو | appliance
hob, cooktop | plaque de cuisson, plaque?, table de cuisson | لوح طبخ | blaka? | بلاكة? | appliance
cooker hood | hotte, hotte aspirante | شفاط | lahot | لاهوط | appliance
water heater, boiler | chauffe-eau, chauffe-bain, chaudière, cumulus, chauffeau | سخان?, سخان ماء | chofo, sekhan? | شوفو | appliance
heater, radiator, fireplace | chauffage, radiateur, cheminée électrique, poêle à bois, cheminée | مدفأة, دفاية, تدفئة, مدفئة | chofaj | شوفاج | appliance
air conditioner, aircon, air conditioning, ac?? | climatiseur, clim, climatisation | مكيف, مكيف هواء, تكييف | klima, klimatizor, clima | كليما, كليماتيزور | appliance
fan | ventilateur, ventilo | مروحة, مراوح | ferfara, vantilator | فرفارة | appliance
vacuum cleaner, vacuum, hoover | aspirateur | مكنسة كهربائية | aspirator | أسبيراتور | appliance
iron?, steam iron | fer à repasser, centrale vapeur | مكواة | mesla7, 7dida | مصلوح, حديدة, كواية | appliance
ironing board | table à repasser, planche à repasser | طاولة كي | tabla mesla7 | طابلة المصلوح
blender, mixer | mixeur, blender | خلاط | khellat, moliniks, te77ana | خلاطة, طحانة | appliance
food processor | robot de cuisine, robot ménager, thermomix, robot multifonction, robot? | محضر طعام | robo kouzina, robo? | روبو الكوزينة | appliance
stand mixer | pétrin, batteur, robot pâtissier, fouet? | عجانة, خفاق, آلة العجين | 3ejjana | عجانة | appliance
juicer | presse-agrumes, centrifugeuse, extracteur de jus, presse-orange, appareil à jus | عصارة | 3essara | عصارة | appliance
mincer, meat grinder | hachoir | مفرمة | makina kefta, hachwar | ماكينة الكفتة, هاشوار | appliance
coffee machine, coffee maker, espresso machine | machine à café, cafetière, machine expresso, expresso, machine espresso, machine à capsules | آلة قهوة, عصارة القهوة | makina 9ahwa, brisa | ماكينة القهوة, بريسة, براسة, بريصة | appliance
kettle | bouilloire | غلاية | ghellay, me9raj | غلاي, مقراج | appliance
toaster | grille-pain | محمصة | gripan | كري بان | appliance
fryer, air fryer, airfryer | friteuse | مقلاة كهربائية, قلاية, مقلاة هوائية | fritouz | فريتوز | appliance
sandwich maker, waffle maker | appareil à panini, gaufrier, panini | آلة وافل | makina banini | ماكينة البانيني | appliance
sewing machine | machine à coudre, surjeteuse | آلة خياطة | makina khyata | ماكينة الخياطة, مكينة الخياطة | appliance
water filter, water purifier | filtre à eau, osmoseur, osmose, osmose inverse, purificateur d'eau, filtre?, filtrante, fontaine filtrante | مصفاة ماء, فلتر ماء, فلتر, جهاز تصفية الماء, تنقية المياه, تصفية المياه, صفاية, تصفية الماء | filtr lma | فيلتر الما
water dispenser | fontaine à eau | موزع ماء | berrada lma | برادة الما | appliance
gas bottle | bouteille de gaz, bonbonne | قنينة غاز | bota, butagaz | بوطة, بوطا
scale, scales | balance, pèse-personne | ميزان, موازين | mizan | ميزان
humidifier, dehumidifier | humidificateur, diffuseur, déshumidificateur | مرطب هواء | difizor | ديفيزور | appliance
mill, coffee grinder | moulin, moulin à café | مطحنة | ta7ona | طاحونة
clothes airer, drying rack | étendoir, séchoir à linge | منشر غسيل | menchar 7wayj | منشر الحوايج
steamer, rice cooker | cuiseur, cuiseur vapeur, multicuiseur | قدر بخار | | | appliance
crepe maker | crêpière | آلة كريب | | | appliance
garment steamer | défroisseur | مكواة بخار | | | appliance
steam cleaner | nettoyeur vapeur, balai vapeur | منظف بالبخار | | | appliance
air purifier | purificateur | منقي هواء | | | appliance
ice maker | machine à glaçons | صانعة ثلج | | | appliance
coffee capsules | capsule, dosette | كبسولات | |
insect killer | anti-moustique, moustiquaire, tue-mouche, répulsif | قاتل الناموس, طارد الحشرات | |
ice cream maker | sorbetière, machine à glace | آلة المثلجات | | | appliance
yoghurt maker | yaourtière | آلة الزبادي | | | appliance
bread maker | machine à pain | آلة الخبز | | | appliance
electric grill | plancha, raclette, grill électrique | شواية كهربائية | | | appliance
food dehydrator | déshydrateur | مجفف طعام | | | appliance
`,
  decoration: `
decoration, decor | déco, décoration, décor | ديكور, زينة | dikor | ديكور
lamp, light? | lampe, lampadaire, luminaire, veilleuse, applique, spot?, éclairage, guirlande, ruban led | مصباح, مصابيح, أباجورة, إضاءة, ضوء? | lamba, viyouz | لامبة, فيوز
lampshade | abat-jour | غطاء مصباح | abajour | أباجور
chandelier | lustre, plafonnier, suspension? | ثريا, ثريات, نجفة | triya, tria, triyat | تريا, ترية, تريات
lantern | lanterne | فانوس, فوانيس | fnar | فنار
light bulb, bulb | ampoule | لمبة | bola | بولة
mirror | miroir, mirroir | مرآة, مرايا | mraya | مراية
clock, wall clock | horloge, pendule, réveil | ساعة حائط, ساعة حائطية, منبه | magana 7it | مكانة الحيط
vase | vase | مزهرية | vaz | فاز
frame, picture frame | cadre | إطار صورة, برواز | kadr | كادر
candle | bougie | شمعة, شموع | chem3a | شمع
candlestick | bougeoir, chandelier à bougies, photophore | شمعدان | 7eska | حسكة
incense burner | encensoir, brûle-parfum | مبخرة | mbekhra | مبخرة
wallpaper | papier peint | ورق جدران | babyi ban | بابيي بان
fountain | fontaine | نافورة | khessa | خصة
pottery | poterie, céramique | فخار, خزف | fekhar | فخار
basket? | panier, couffin?, corbeille | سلة, سلال | 9offa | قفة
folding screen, room divider | paravent, paraván | حاجز?, ساتر?, برافان | | بارافان
sticker, decal | autocollant, sticker | ملصقات | |
ashtray | cendrier | منفضة | |
incense | encens | بخور | bkhour |
painting | tableau, toile, peinture? | لوحة, لوحة فنية | tablo | طابلو, تابلو
dreamcatcher | attrape-rêves | صائد الأحلام | |
`,
  rugs: `
rug, carpet | tapis, tapie | سجادة, سجاد, زربية, زرابي, بساط | zerbiya, zrabi, zarbiya, zarbia | زربية, زربيات
kilim | kilim | كليم | 7enbel | حنبل | rug
fitted carpet | moquette | موكيت | mokit | موكيط | rug
mat??, doormat | natte, paillasson | حصير | 7sira | حصيرة
prayer mat | tapis de prière | سجادة صلاة | sellaya | صلاية | rug
curtain | rideau, voilage | ستارة, ستائر, ستار | khamiya, khwami, rido | خامية, خوامي, ريدو
blinds | store?, volet, store enrouleur | ستارة دوارة | stor | سطور
blanket | couverture, plaid | بطانية, غطاء?, أغطية | manta, kacha, bettaniya, mantat | مانطة, كاشة, منطة, بطانيات
duvet, quilt | couette, couvre-lit | لحاف | kwit, kouvrli | كويط, كوفرلي, كويطة
bed sheet, sheet | drap, parure de lit | ملاءة, شرشف | izar, lizar | إيزار, ليزار
pillow, cushion | oreiller, coussin | وسادة, وسائد, مخدة | mkhedda, mkhad, wsada, mkhadat | مخاد, مخدات, مخايد
towel | serviette | منشفة, مناشف | fota | فوطة, فوطات
tablecloth | nappe, nape | مفرش | mendil | منديل
fabric, cloth | tissu | قماش, أقمشة, ثوب | toub | توب
sofa cover | housse de canapé, housse? | غطاء أريكة | tlamet, tlamt, talamt | تلامط, طلامط, تلميطة, طلميطة, طلامت, تلامت
curtain rod | tringle | قضيب ستارة | |
`,
  kitchenware: `
dishes, crockery, tableware | vaisselle, ustensiles, service de table, service?? | أواني, أواني منزلية | mwa3en | مواعن
plate | assiette | صحن, صحون, طبق, أطباق | tebsil, tbasel | طبسيل, طباسل | dishes
bowl | bol, saladier | وعاء | zlafa | زلافة, زلايف | dishes
drinking glass, glass?? | verre | كأس, كؤوس | kas, kisan | كيسان | dishes
cup, mug | tasse, gobelet | فنجان, فناجين, كوب, أكواب | fenjan | فنجال | dishes
teapot | théière | إبريق شاي, إبريق, أباريق | berrad | براد, برارد | dishes
tray | plateau? | صينية, صواني | siniya | صينية | dishes
tagine | tajine | طاجين, طواجن | tajin | طاجن | dishes
couscous pot | couscoussier | قدر الكسكس | keskas | كسكاس | dishes
pressure cooker | cocotte-minute, cocotte, autocuiseur | طنجرة ضغط, قدر ضغط | kokot | كوكوط, كوكوت | dishes
saucepan, cooking pot | casserole, marmite, faitout, batterie de cuisine | طنجرة, طناجر, قدر | gamila, tanjra, kasrona, tawa, berma | كاميلة, كاسرونة, طاوة, برمة | dishes
frying pan, pan | poêle, sauteuse, wok | مقلاة | me9la | مقلة | dishes
serving dish | plat à couscous, plat?, plat à gratin | قصعة | ges3a | كصعة | dishes
cake tin, mould | moule | قالب, قوالب | moul? | مول? | dishes
cutlery | couverts?, ménagère | أدوات المائدة | m3ale9 wfrachet | معالق وفراشط | dishes
knife, knives | couteau | سكين, سكاكين | mous, jenwi | موس, جنوي
spoon | cuillère | ملعقة, ملاعق | m3el9a | معلقة, معالق | cutlery
fork | fourchette | شوكة | forchita | فرشيطة | cutlery
jug | carafe, pichet | دورق | ghorraf | غراف | dishes
flask | thermos, gourde | ترمس | tirmos | تيرموس
mortar | mortier | هاون | mehraz | مهراز
barbecue, bbq, grill? | barbecue, gril | شواية | mejmer, chouwaya | مجمر
bin, dustbin | poubelle | سلة مهملات | tarro | طارو
broom | balai | مكنسة | chettaba | شطابة
grater, slicer, chopper | râpe, mandoline, coupe-légumes, trancheuse, éplucheur | قطاعة, مبشرة | 7ekkaka | حكاكة
knife sharpener | aiguiseur | مسن سكاكين | |
chopping board | planche à découper | لوح تقطيع | |
dish rack | égouttoir | مصفاة أواني | |
food container, lunch box | boîte de conservation, bocal | علب حفظ | |
dispenser | distributeur | موزع | |
mop | serpillière, balai serpillière | ممسحة | jeffafa | جفافة
bucket | seau | دلو, سطل | stel |
lid | couvercle | غطاء قدر | |
sugar bowl | sucrier | سكرية | | ربايع | dishes
tureen | soupière | سلطانية | | | dishes
sponge | éponge | إسفنجة | |
pepper mill | moulin à poivre | مطحنة فلفل | ta7ona ibzar | طاحونة الإبزار
`,
  garden: `
plant | plante | نبتة, نبات, شتلة | ghers | غرس
tree | arbre | شجرة, أشجار | chejra | شجر
palm tree | palmier | نخلة, نخيل | nekhla | نخل | tree
olive tree | olivier | شجرة زيتون | chejra zitoun | شجر الزيتون | tree
flower | fleur, bouquet | زهرة, زهور, ورود | werd, nowar | ورد, نوار
cactus | cactus | صبار? | sebbar? | صبار? | plant
flowerpot, planter | pot de fleurs, jardinière | أصيص | m7ebe9, m7aba9 | محبق, محابق
seed | graine, semence | بذور | zerri3a | زريعة
lawn, turf | gazon, pelouse | عشب | gazo | كازون
lawn mower, mower | tondeuse à gazon, tondeuse? | جزازة عشب | makina gazo | ماكينة الكازون
hose | tuyau | خرطوم, أنبوب, أنابيب | tiyo | تيو
parasol, sunshade | parasol | مظلة شمسية, مظلة? | barasol | باراسول
garden furniture | salon de jardin | أثاث حديقة | salon jarda | صالون الجردة | furniture
sun lounger, deckchair | transat, chaise longue, bain de soleil | كرسي استلقاء | tranzat | ترانزا
hammock | hamac | أرجوحة شبكية | hamak | هاماك
swimming pool, pool | piscine | مسبح, مسابح | lapisin | لابيسين, بيسين
wheelbarrow | brouette | عربة يد | berwita | برويطة
shovel, spade | pelle, bêche | مجرفة | bala | بالة
fertiliser, fertilizer | engrais, terreau | سماد, أسمدة | langri | لانكري
greenhouse | serre | بيت بلاستيكي | lasir | لاسير
sprayer, sprinkler | pulvérisateur, arroseur, arrosage | رشاش, بخاخ? | |
pergola, gazebo | tonnelle, pergola | عريشة | |
brush cutter | débroussailleuse, taille-haie, sécateur | مقص تقليم | |
`,
  tools: `
tool, toolbox | outil, outillage, boîte à outils | أداة, أدوات | douzan | دوزان
drill | perceuse, perforateur, visseuse | مثقاب, مثقب | chinyol, hilti | شنيول, هيلتي | tool
angle grinder, grinder | meuleuse, disqueuse | جلاخة | lamoun | لامون | tool
saw | scie, scie circulaire, scie sauteuse | منشار, مناشير | menchar | منشار | tool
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
sink, washbasin | lavabo, évier, vasque | مغسلة | lababo | لافابو
bathtub, jacuzzi | baignoire, jacuzzi | حوض استحمام, جاكوزي | banyo | بانيو
shower, shower head | douche, pommeau, pommeau de douche | دش, رشاش حمام | douch | دوش
toilet | toilette, wc | مرحاض | twalit | طواليط
water tank | citerne, réservoir | خزان, صهريج | sitirna | سيتيرنة
alarm | alarme | جهاز إنذار | lalarm | لالارم
intercom | interphone, visiophone | هاتف داخلي | antirfon | أنتيرفون
extension lead, power strip | rallonge, multiprise | وصلة كهربائية | ralonj | رالونج
circuit breaker | disjoncteur | قاطع كهربائي | dijonktor | ديجونكتور
tarpaulin | bâche | غطاء مشمع | lbach | الباش?
wire fence | grillage, clôture | سياج | griyaj | كرياج
parquet, flooring | parquet, gerflex, revêtement | باركيه | | باركي
multimeter, tester? | multimètre, testeur? | جهاز قياس | |
spirit level, laser measure | niveau laser, télémètre | ميزان ليزر | |
soldering iron | fer à souder | كاوية لحام | | | tool
glue | colle, pistolet à colle | غراء, لصاق | |
doorbell | sonnette | جرس | |
socket?, light switch | prise?, interrupteur | مقبس | |
detector | détecteur | كاشف | |
electrical panel | tableau électrique | لوحة كهربائية | |
scissors | ciseaux | مقص | m9es |
tape measure | mètre ruban, pied à coulisse | شريط قياس | |
screw, bolt? | vis?, boulon, écrou, clou | براغي, مسامير | |
drill bit | foret?, mèche?, burin | ريشة مثقاب | |
vice? | étau | ملزمة | |
plane?, router? | rabot, raboteuse, défonceuse | مسحاج | |
winch, hoist | treuil, palan | ونش | |
handle?, door handle | poignée? | مقبض | |
adhesive tape | ruban adhésif, scotch | شريط لاصق | |
transformer | transformateur | محول كهربائي | |
gas regulator | détendeur | منظم غاز | |
`,
};
