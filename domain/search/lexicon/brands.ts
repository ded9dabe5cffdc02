/**
 * Model-written. By category, rows of: Latin spellings | Arabic spellings | parents.
 * A row under another brand is a model, and a number after it is its generation.
 */
export const BRANDS: [category: string, rows: string][] = [
  [
    'cars',
    `
Dacia | داسيا, داصيا | car
Logan | لوغان, لوكان, لوجان | Dacia
Sandero | سانديرو | Dacia
Stepway | ستيبواي | Sandero
Duster | داستر, دوستر, ديستر | Dacia, suv
Dokker | دوكر, دوكير | Dacia
Lodgy | لودجي | Dacia
Jogger? | جوغر | Dacia
Spring? | سبرينغ | Dacia
Renault, Renaud, Rono | رونو, رينو | car
Clio | كليو | Renault
Mégane | ميغان, ميكان, ميجان | Renault
Kangoo, Kongo | كانغو, كونغو, كانكو, كونكو | Renault
Scénic | سينيك | Renault
Captur | كابتور | Renault
Kadjar | كادجار | Renault, suv
Talisman? | تاليسمان | Renault
Laguna | لاغونا, لاكونا | Renault
Twingo | توينغو | Renault
Symbol? | سيمبول | Renault
Fluence | فلوانس | Renault
Arkana | أركانا | Renault
Austral? | أوسترال | Renault
Koleos | كوليوس | Renault, suv
Kardian | كارديان | Renault
Express? | إكسبريس? | Renault
Peugeot, Pijo | بوجو, بيجو | car
Partner | بارتنر, بارتنير | Peugeot
Rifter | ريفتر | Peugeot
Bipper | بيبر | Peugeot
Citroën | سيتروين, ستروين | car
Berlingo | برلينغو, بيرلانكو, برلانكو | Citroën
Élysée? | إليزي | Citroën
Picasso? | بيكاسو? | Citroën
Xsara | كسارا | Citroën
Saxo? | ساكسو? | Citroën
Jumpy | جامبي | Citroën
Nemo? | نيمو? | Citroën
Volkswagen, VW, Wolswagen | فولكسفاغن, فولكس فاجن, فولكسفاكن, فولكس واجن | car
Golf | غولف, كولف, جولف | Volkswagen
Polo | بولو | Volkswagen
Passat | باسات, باساط | Volkswagen
Tiguan | تيغوان, تيكوان | Volkswagen, suv
Touareg | طوارق, توارك | Volkswagen, suv
Caddy | كادي | Volkswagen
Jetta | جيتا | Volkswagen
Touran | توران | Volkswagen
Amarok | أماروك | Volkswagen
Arteon | أرتيون | Volkswagen
Sharan | شاران | Volkswagen
T-Roc, Troc? | تي روك | Volkswagen
Mercedes, Mercedes-Benz, Merco, Benz | مرسيدس, ميرسيديس, مرسديس | car
Classe?, Class? | كلاس? | Mercedes
Vito | فيتو | Mercedes
BMW, BM | بي إم دبليو, بي إم, بيإم | car
Série?, Series? | الفئة?, سيري? | BMW
Audi | أودي | car
Ford | فورد | car
Fiesta | فييستا, فيستا | Ford
Focus? | فوكس, فوكيس | Ford
Kuga | كوغا | Ford, suv
Mondeo | مونديو | Ford
EcoSport | إيكوسبورت | Ford
Tourneo | تورنيو | Ford
Fusion? | فيوجن | Ford
Ranger? | رانجر | Ford
Mustang | موستانغ | Ford
Fiat | فيات, فياط | car
Punto | بونتو, بونطو | Fiat
Uno? | أونو | Fiat
Doblo | دوبلو | Fiat
Tipo | تيبو | Fiat
Panda? | باندا? | Fiat
Palio | باليو | Fiat
Fiorino | فيورينو | Fiat
Hyundai | هيونداي, هونداي, هيوندا | car
Tucson | توسان, توكسون | Hyundai, suv
Accent? | أكسنت | Hyundai
Santa Fe, Santafe | سانتافي, سانتا في | Hyundai, suv
Elantra | إلنترا | Hyundai
Creta | كريتا | Hyundai
Kona | كونا? | Hyundai
Bayon | بايون | Hyundai
Kia | كيا | car
Picanto | بيكانتو, بيكانطو | Kia
Sportage | سبورتاج | Kia, suv
Sorento | سورينتو | Kia, suv
Cerato | سيراتو | Kia
Carens | كارينز | Kia
Ceed | سيد? | Kia
Rio? | ريو? | Kia
Toyota | تويوتا, طويوطا | car
Yaris | ياريس | Toyota
Corolla | كورولا | Toyota
Hilux | هايلوكس, هيلوكس | Toyota
RAV | راف | Toyota, suv
Prado | برادو | Toyota, suv
Land Cruiser | لاند كروزر | Toyota, suv
Auris | أوريس | Toyota
Avensis | أفينسيس | Toyota
Nissan | نيسان | car
Qashqai | قشقاي, كاشكاي | Nissan, suv
Micra | ميكرا | Nissan
Juke | جوك | Nissan
Navara | نافارا | Nissan
X-Trail, XTrail | إكس تريل | Nissan, suv
Opel | أوبل, أوبيل | car
Corsa | كورسا | Opel
Astra | أسترا | Opel
Grandland | غراندلاند | Opel
Mokka | موكا? | Opel
Zafira | زافيرا | Opel
Vectra | فيكترا | Opel
Insignia | إنسينيا | Opel
Seat? | سيات | car
Ibiza | إيبيزا | Seat
Leon? | ليون? | Seat
Ateca | أتيكا | Seat, suv
Arona | أرونا | Seat
Skoda | سكودا | car
Octavia | أوكتافيا | Skoda
Fabia | فابيا | Skoda
Kodiaq | كودياك | Skoda, suv
Karoq | كاروك | Skoda
Superb? | سوبيرب | Skoda
Land Rover | لاند روفر | suv
Range Rover, Range? | رانج روفر, رونج روفر, رانج | Land Rover
Evoque | إيفوك | Range Rover
Velar | فيلار | Range Rover
Defender? | ديفندر | Land Rover
Discovery? | ديسكفري | Land Rover
Jeep | جيب? | suv
Cherokee | شيروكي | Jeep
Wrangler | رانغلر | Jeep
Renegade | رينيغيد | Jeep
Compass? | كومباس | Jeep
Honda | هوندا |
Civic | سيفيك | Honda, car
Suzuki | سوزوكي |
Swift | سويفت | Suzuki, car
Mitsubishi | ميتسوبيشي | car
Pajero | باجيرو | Mitsubishi, suv
Mazda | مازدا | car
Chevrolet | شيفروليه, شيفرولي | car
Volvo | فولفو | car
Porsche | بورش | car
Cayenne | كايين | Porsche, suv
Macan | ماكان? | Porsche, suv
Jaguar | جاكوار, جاغوار | car
Alfa Romeo, Alfa | ألفا روميو | car
Giulietta | جولييتا | Alfa Romeo
Stelvio | ستيلفيو | Alfa Romeo
Mini Cooper, Cooper | ميني كوبر | car
Tesla | تسلا | car
Lexus | لكزس | car
Cupra | كوبرا | car
Formentor | فورمنتور | Cupra
Daihatsu | دايهاتسو | car
Changan | شانجان | car
Mahindra | ماهيندرا | car
Daewoo | دايو |
Michelin | ميشلان |
SsangYong | سانغ يونغ | car
Chery | شيري | car
Geely | جيلي | car
BYD | بي واي دي | car
Bentley | بنتلي | car
DFSK | دي إف إس كي | car
TDI | تي دي آي |
GTI | جي تي آي |
DCI | دي سي آي |
Maserati | مازيراتي | car
Ferrari | فيراري | car
`,
  ],
  [
    'trucks',
    `
Isuzu | إيسوزو |
Iveco | إيفيكو | truck
Scania | سكانيا | truck
Canter, Fuso | كانتر | truck
Sprinter | سبرينتر | van
Ducato | دوكاتو | van
Crafter | كرافتر | van
Transit? | ترانزيت | van
Trafic? | ترافيك | van
`,
  ],
  [
    'motorcycles',
    `
Yamaha | ياماها |
TMax, T-Max | تيماكس, تي ماكس | Yamaha, scooter
Kawasaki | كاوازاكي | motorcycle
Vespa | فيسبا | scooter
Piaggio | بياجيو | scooter
Sanya | سانيا | motorcycle
MBK | إم بي كا | motorcycle
Kymco | كيمكو | scooter
SYM | سيم? | scooter
Docker? | دوكير? | motorcycle
Becane | بيكان | motorcycle
Ducati | دوكاتي | motorcycle
KTM | كي تي إم | motorcycle
Harley Davidson, Harley | هارلي | motorcycle
`,
  ],
  [
    'machinery',
    `
Caterpillar | كاتربيلر |
JCB | جي سي بي |
Massey Ferguson | ماسي فيرغسون | tractor
John Deere | جون دير | tractor
`,
  ],
  [
    'phones',
    `
Apple | آبل |
iPhone, Ayfon, Ifon | آيفون | Apple, phone
Samsung | سامسونج, سامسونغ, سامسونك, سامسون |
Galaxy | جالاكسي, غالاكسي, كالاكسي | Samsung, phone
Galaxy Tab | جالاكسي تاب | Samsung, tablet
Galaxy Watch | جالاكسي واتش | Samsung, smartwatch
Xiaomi | شاومي, شياومي |
Redmi | ريدمي, ردمي | Xiaomi, phone
Note? | نوت? | Xiaomi
Poco | بوكو | Xiaomi, phone
Huawei | هواوي |
Honor | هونر, أونور | phone
Oppo | أوبو | phone
Reno? | رينو? | Oppo
Realme | ريلمي | phone
Infinix | إنفينيكس | phone
Tecno | تكنو | phone
Itel | إيتل | phone
Vivo | فيفو | phone
Nokia | نوكيا | phone
OnePlus, One Plus | ون بلس | phone
Motorola | موتورولا | phone
Google | غوغل, جوجل |
Pixel? | بيكسل | Google, phone
ZTE | زد تي إي | phone
Wiko | ويكو | phone
`,
  ],
  [
    'computers',
    `
MacBook, Mac Book | ماك بوك, ماكبوك | Apple, laptop
iMac | آيماك | Apple, desktop
HP | إتش بي, اش بي |
EliteBook | إليت بوك | HP, laptop
ProBook | برو بوك | HP, laptop
Dell | ديل |
Latitude? | لاتيتيود | Dell, laptop
Lenovo | لينوفو |
ThinkPad | ثينك باد | Lenovo, laptop
Asus | أسوس |
Acer | أيسر |
Toshiba | توشيبا |
Epson | إبسون |
MSI | إم إس آي |
Microsoft | مايكروسوفت |
Intel | إنتل |
Nvidia, GeForce, RTX, GTX | إنفيديا |
`,
  ],
  ['tablets', 'iPad | آيباد | Apple, tablet'],
  [
    'gaming',
    `
Sony | سوني |
PlayStation, PS, Play Station, Play?, Plays | بلايستيشن, بلاي ستيشن, بلايستايشن, بلاي | Sony, console
Xbox | إكس بوكس, إكسبوكس | Microsoft, console
Nintendo | نينتندو | console
Switch? | سويتش | Nintendo
FIFA | فيفا | video game
`,
  ],
  [
    'audio',
    `
AirPods, Air Pods | إيربودز | Apple, earphones
JBL | جي بي إل |
Bose | بوز |
`,
  ],
  [
    'cameras',
    `
Canon | كانون |
Nikon | نيكون | camera
GoPro | غوبرو | camera
DJI | دي جي آي |
`,
  ],
  [
    'tv',
    `
LG | إل جي |
TCL | تي سي إل |
Hisense | هايسنس |
Philips | فيليبس |
`,
  ],
  [
    'appliances',
    `
Whirlpool | ويرلبول |
Bosch | بوش |
Beko | بيكو |
Candy | كاندي |
Siera | سييرا |
Moulinex | مولينكس |
Tefal | تيفال |
Nespresso | نسبريسو |
Dyson | دايسون |
Brandt | براندت |
Kenwood | كينوود |
Ariston | أريستون |
Midea | ميديا? |
Haier | هاير |
Singer | سنجر |
Makita | ماكيتا |
`,
  ],
  ['furniture', 'Ikea | إيكيا |\nKitea | كيتيا |\nRichbond | ريشبوند |'],
  [
    'shoes',
    `
Nike | نايك, نايكي |
Adidas | أديداس |
Puma | بوما |
New Balance | نيو بالانس |
Jordan | جوردان |
Converse | كونفرس |
`,
  ],
  [
    'clothing',
    `
Zara | زارا |
Lacoste | لاكوست |
Ralph Lauren | رالف لورين |
Gucci | غوتشي |
Louis Vuitton, Vuitton | لويس فيتون |
`,
  ],
  [
    'watches',
    `
Rolex | رولكس | watch
Casio | كاسيو |
Seiko | سيكو | watch
Apple Watch | آبل واتش | Apple, smartwatch
`,
  ],
  ['beauty', 'Dior | ديور? |\nChanel | شانيل |'],
];
