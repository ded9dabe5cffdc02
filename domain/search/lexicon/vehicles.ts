/** Model-written. The columns are described in things.ts. */
export const VEHICLES = {
  cars: `
car, automobile | voiture, auto?, bagnole, véhicule? | سيارة, عربية? | tomobil, tonobil, tomobila, siyara, tomobile, tonobile, tomobilat, 7dida?? | طوموبيل, طونوبيل, طوموبيلة, لوطو, طموبيل, طنوبيل
suv, 4x4 | tout terrain, quatre quatre | دفع رباعي | katkat | كاط كاط | car
saloon car, sedan | berline | سيدان | birlin | بيرلين | car
city car, hatchback | citadine | سيارة صغيرة | sitadin | سيتادين | car
convertible? | cabriolet, décapotable | سيارة مكشوفة | kabriyoli | كابريولي | car
minivan | monospace | سيارة عائلية | monospas | مونوسباس | car
taxi, cab | taxi | سيارة أجرة | taksi | طاكسي, تاكسي
`,
  motorcycles: `
motorcycle, motorbike, bike? | moto, motocyclette, motocross | دراجة نارية, دراجة?, دراجات نارية | motor, motour, moutour | موطور, موتور, موطو, مواطر, مطور, موتو
scooter | scooter | سكوتر | skouter | سكوتير | motorcycle
moped | mobylette, cyclomoteur | دراجة بمحرك | mobilit | موبيليط | motorcycle
quad, atv | quad | دراجة رباعية | kwad | كواد
cargo tricycle | triporteur | دراجة ثلاثية العجلات | triportor | تريبورتور
helmet | casque?, casque moto, casque vélo | خوذة, خوذ | kask? | كاسك?
`,
  bicycles: `
bicycle, bike, cycle? | vélo, bicyclette | دراجة هوائية, دراجة | bikala, pikala, bechklita, bachklit, bisiklit, bichklita, bechklit, pikalla, vilo, bicikleta | بيكالا, بيكالة, بشكليط, بشكليطة, بسكليت, بيسكليت, بشكليت
mountain bike, mtb | vtt, vélo tout terrain | دراجة جبلية | bikala jbel | بيكالا الجبل | bicycle
kick scooter, electric scooter | trottinette | سكوتر كهربائي | trotinet | تروتينيت, طروتينيت
tricycle | tricycle | دراجة ثلاثية | trisikl | تريسيكل
`,
  trucks: `
truck, lorry | camion, poids lourd | شاحنة | kamyo, kamiyo, kamyoun | كاميو, كاميون, كاميوات
van | fourgon, fourgonnette, camionnette, utilitaire | شاحنة صغيرة, سيارة نفعية | fargonit, stafit | فاركونيط, سطافيط
pickup, pick-up | pick-up | بيك أب | bikob | بيكوب
bus, coach? | autocar, autobus, minibus | حافلة | tobis, kar? | طوبيس, كار?
trailer | remorque, semi-remorque | مقطورة | rmok | رموك
caravan, camper, motorhome | caravane, camping-car | منزل متنقل | karavan | كرافان
ambulance | ambulance | سيارة إسعاف | labilans | لابيلانص
`,
  machinery: `
tractor | tracteur | جرار | traktor | تراكتور, طراكتور
excavator, digger | pelleteuse, pelle?, mini-pelle, tractopelle | حفارة | traks | طراكس
bulldozer | bulldozer, chargeuse | جرافة | bildozir | بيلدوزير
crane?? | grue | رافعة | lagri | لاكري
forklift | chariot élévateur | رافعة شوكية | klark | كلارك
combine harvester | moissonneuse, moissonneuse-batteuse | حصادة | 7essada | حصادة
plough, plow | charrue | محراث, محاريث | me7rat | محرات
cement mixer | bétonnière | خلاطة إسمنت | bitonyir | بيطونيير
cart?? | charrette | عربة? | karwila, karrosa | كرويلة, كروسة
`,
  boats: `
boat | bateau, barque | قارب, قوارب, مركب, زورق | flouka, bato | فلوكة, باطو
jet ski, jetski | scooter des mers | دراجة مائية | jitski | جيتسكي, جيت سكي
inflatable boat | zodiac, bateau pneumatique | قارب مطاطي | zodyak | زودياك | boat
yacht, sailboat | voilier | يخت | yakht | ياخت | boat
kayak, canoe | canoë | كاياك | kayak | كاياك
`,
  'vehicle-parts': `
spare part, car part | pièce détachée, pièce auto, pièce de rechange | قطع غيار | pyas, pyasat | بياس, بياسات
tyre, tire | pneu, pneumatique | إطار, إطار مطاطي, عجلة, إطار سيارة | pnou, bnouwat, pnouwat, pnowat | بنو, بنوات
rim, alloy wheel | jante | جنط, جنوط | janta, jwant, jantat | جانطة, جوانط, جوانت
wheel | roue | عجلة | rwida, rwayd | رويضة, روايض
engine, motor? | moteur | محرك | motor? | موطور?
gearbox | boîte de vitesse | علبة السرعة | bwat vitas | بواط فيتاس
clutch | embrayage | قابض | lambriyaj | لامبرياج
brake, brake pad | frein, plaquette | فرامل, مكابح | fran?, franat | فرانات
shock absorber | amortisseur | ممتص الصدمات | amortisor | أمورتيسور
bumper | pare-chocs, parechoc | صدام | barchok | بارشوك
headlight | phare, optique?, feu avant, antibrouillard, xénon, phares | مصباح أمامي | far? | فار?
wing mirror | rétroviseur | مرآة جانبية | ritrovizor | ريتروفيزور
windscreen, windshield | pare-brise, parebrise | زجاج أمامي | barbriz | باربريز
bonnet?, hood? | capot | غطاء المحرك | kabo | كابو
exhaust | échappement, pot d'échappement, pot akrapovic | عادم | chakma | شاكمة
steering wheel | volant? | مقود | volan, bolan | فولان
car radio, car stereo | autoradio, poste auto, poste radio voiture | راديو سيارة | posta | بوسطة
alternator | alternateur | مولد السيارة | dinamo | دينامو
starter motor | démarreur | بادئ الحركة | dimaror | ديمارور
turbocharger | turbo? | شاحن توربيني | tirbo | توربو
injector | injecteur | حاقن | anjiktor | أنجكتور
roof rack | barre de toit, porte-bagages | حامل أمتعة | bortbagaj | بورت باكاج
engine oil | huile moteur | زيت المحرك | zit motor | زيت الموطور
jack?? | cric | رافعة سيارة | krik | كريك
dashcam | caméra embarquée | كاميرا سيارة | kamira tomobil | كاميرا الطوموبيل
tail light | feu arrière, feux arrière, feu rouge, feu stop | ضوء خلفي | |
indicator, turn signal | clignotant | إشارة الانعطاف | sinyal | سينيال
grille? | calandre | شبكة أمامية | |
hubcap | enjoliveur | غطاء العجلة | |
wiper | essuie-glace | ماسحة زجاج | swiglas | سويكلاص
dashboard | tableau de bord | لوحة القيادة | |
speedometer | compteur? | عداد | kontor | كونطور
car cover | bâche voiture, housse voiture, bâche auto, bâche moto | غطاء سيارة, غشاء سيارة | |
seat cover | housse de siège, couvre-siège | غلاف مقاعد, أغلفة مقاعد | |
car mat | tapis voiture, tapis auto, tapis de coffre | دواسات | |
car door | portière | باب سيارة | |
car key | clé de voiture, clef de voiture | مفتاح سيارة | |
fender, mudguard | aile?, garde-boue | رفرف | |
spoiler | becquet, aileron | جناح خلفي | |
cylinder head | culasse | رأس المحرك | kilas | كيلاص
carburettor | carburateur | مكربن | |
diagnostic tool, obd | diagnostic, diagnostique, valise diagnostic | جهاز فحص السيارات, تشخيص | |
parking sensor | radar de recul | حساس الركن | |
tyre inflator | gonfleur | منفاخ | |
tow bar | attelage | خطاف الجر | |
anti-theft lock | antivol | مانع السرقة | |
air freshener | désodorisant? | معطر? | |
tailgate | hayon | باب خلفي | |
reversing camera | caméra de recul, caméra arrière | كاميرا خلفية | |
`,
};
