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
Dokker, Doker | دوكر, دوكير | Dacia
Lodgy | لودجي | Dacia
Jogger? | جوغر | Dacia
Spring? | سبرينغ | Dacia
Renault, Renaud, Rono | رونو, رينو | car
Clio | كليو | Renault
Mégane | ميغان, ميكان, ميجان | Renault
Kangoo, Kongo, Kango, Kongoo | كانغو, كونغو, كانكو, كونكو | Renault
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
Partner, Partnir | بارتنر, بارتنير | Peugeot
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
Série??, Series?? | الفئة?, سيري? | BMW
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
Kona? | كونا? | Hyundai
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
RAV? | راف | Toyota, suv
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
Swift? | سويفت | Suzuki, car
Mitsubishi | ميتسوبيشي | car
Pajero | باجيرو | Mitsubishi, suv
Mazda | مازدا | car
Chevrolet | شيفروليه, شيفرولي | car
Volvo | فولفو | car
Porsche | بورش | car
Cayenne | كايين | Porsche, suv
Macan | ماكان? | Porsche, suv
Jaguar | جاكوار, جاغوار | car
Alfa Romeo, Alfa? | ألفا روميو | car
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
HDI | |
Freelander | فريلاندر | Land Rover
Lancia | لانسيا | car
Chrysler | كرايسلر | car
Dodge | دودج | car
Subaru | سوبارو | car
Abarth | أبارث | car
Rover? | روفر | car
Siena? | سيينا | Fiat
Bora? | بورا | Volkswagen
Vento | فينتو | Volkswagen
Scirocco | شيروكو | Volkswagen
Escort? | إسكورت | Ford
Getz | جيتز | Hyundai
Atos | أتوس | Hyundai
Spark? | سبارك | Chevrolet
Aveo | أفيو | Chevrolet
Cruze | كروز | Chevrolet
Captiva | كابتيفا | Chevrolet, suv
Cordoba? | كوردوبا | Seat
Toledo? | توليدو | Seat
Accord? | أكورد | Honda, car
Alto? | ألتو | Suzuki, car
Celerio | سيليريو | Suzuki, car
Vitara | فيتارا | Suzuki, suv
Aygo | | Toyota
Xantia | | Citroën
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
Piaggio | بياجيو | motorcycle
Sanya | سانيا | motorcycle
MBK | إم بي كا | motorcycle
Kymco | كيمكو | scooter
SYM | سيم? | scooter
Docker? | دوكير? | motorcycle
Becane | بيكان | motorcycle
Ducati | دوكاتي | motorcycle
KTM | كي تي إم | motorcycle
Harley Davidson, Harley | هارلي | motorcycle
Aprilia | أبريليا | motorcycle
Benelli | بينيلي | motorcycle
Aerox | | Yamaha, scooter
Nitro? | نيترو | MBK
Booster? | بوستر | MBK
Stunt? | | MBK
Ciao? | | moped
Agility? | | Kymco
Liberty? | | Piaggio
Keeway | | motorcycle
Speedfight | | scooter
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
iPhone, Ayfon, Ifon, Iph | آيفون | Apple, phone
Samsung, Sumsung, Samsong | سامسونج, سامسونغ, سامسونك, سامسون |
Galaxy | جالاكسي, غالاكسي, كالاكسي | Samsung, phone
Galaxy Tab | جالاكسي تاب | Samsung, tablet
Galaxy Watch | جالاكسي واتش | Samsung, smartwatch
Xiaomi | شاومي, شياومي |
Redmi | ريدمي, ردمي | Xiaomi, phone
Note?, Not?? | نوت? | Xiaomi
Poco | بوكو | Xiaomi, phone
Huawei, Hwawi, Hwawei, Huwawi, Hawawi | هواوي |
Honor | هونر, أونور | phone
Oppo | أوبو | phone
Reno? | رينو? | Oppo
Realme | ريلمي | phone
Infinix | إنفينيكس | phone
Tecno, Techno? | تكنو | phone
Itel | إيتل | phone
Vivo | فيفو | phone
Nokia | نوكيا | phone
OnePlus, One Plus | ون بلس | phone
Motorola | موتورولا | phone
Google | غوغل, جوجل |
Pixel? | بيكسل | Google, phone
ZTE | زد تي إي | phone
Wiko | ويكو | phone
Xperia, Experia | إكسبيريا | Sony, phone
Blackberry | بلاك بيري | phone
HTC | | phone
Alcatel | ألكاتيل | phone
Lumia | | Nokia
Zenfone | | Asus, phone
Pocophone | | Xiaomi, phone
Meizu | | phone
Umidigi | | phone
Doogee | | phone
Mate? | | Huawei, phone
Nova? | | Huawei, phone
Oukitel | | phone
Blackview | | phone
Cubot | | phone
Homtom | | phone
Leagoo | | phone
Innjoo | | phone
Zatec | | phone
BQ, Aquaris | | phone
Grand Prime | | Galaxy
Nexus | | Google, phone
Vernee | | phone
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
Dell | ديل? |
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
Optiplex | | Dell, desktop
Inspiron | | Dell, laptop
Vostro | | Dell, computer
XPS | | Dell, laptop
Alienware | | Dell, computer
PowerEdge | | Dell, server
ProLiant | | HP, server
ZBook | | HP, laptop
Pavilion, Pavillion | | HP, computer
ProDesk | | HP, desktop
EliteDesk | | HP, desktop
EliteOne | | HP, desktop
Omen | | HP, computer
Envy? | | HP, laptop
Spectre? | | HP, laptop
Folio? | | HP, laptop
Compaq | | HP, computer
ThinkCentre | | Lenovo, desktop
ThinkStation | | Lenovo, workstation
IdeaPad | | Lenovo, laptop
Legion? | | Lenovo, laptop
ZenBook | | Asus, laptop
VivoBook | | Asus, laptop
Aspire | | Acer, laptop
Predator? | | Acer, laptop
TravelMate | | Acer, laptop
Vaio | | Sony, laptop
Fujitsu | |
LifeBook | | Fujitsu, laptop
Esprimo | | Fujitsu, desktop
Chromebook | | laptop
Mac Mini, Mac Pro | | Apple, desktop
Packard Bell | | computer
Precision? | | Dell, workstation
Surface Pro, Surface Book | | Microsoft, laptop
Tecra | | Toshiba, laptop
MateBook | | Huawei, laptop
Mac? | | Apple, computer
Yoga?? | | Lenovo, laptop
`,
  ],
  [
    'tablets',
    `
iPad | آيباد | Apple, tablet
`,
  ],
  [
    'gaming',
    `
Sony | سوني |
PlayStation, PS, Play Station, Play?, Plays | بلايستيشن, بلاي ستيشن, بلايستايشن, بلاي | Sony, console
Xbox | إكس بوكس, إكسبوكس | Microsoft, console
Nintendo, 3DS, 2DS | نينتندو | console
Switch?? | سويتش | Nintendo
FIFA | فيفا | video game
Wii | | Nintendo
PSP | | Sony, console
PSVita, PS Vita | | Sony, console
PES | بيس? | video game
GTA | | video game
Call of Duty | | video game
PUBG | ببجي, بوبجي | video game
Free Fire, FreeFire, Fri Fair, Fri Fayr | فري فاير | video game
Fortnite | فورتنايت | video game
Watch Dogs | | video game
God of War | | video game
`,
  ],
  [
    'audio',
    `
AirPods, Air Pods | إيربودز | Apple, earphones
JBL | جي بي إل |
Bose | بوز |
Airdots | | Xiaomi, earphones
Galaxy Buds | | Samsung, earphones
`,
  ],
  [
    'cameras',
    `
Canon | كانون |
Nikon | نيكون | camera
GoPro | غوبرو | camera
DJI | دي جي آي |
EOS | | Canon, camera
Coolpix | | Nikon
Lumix | | camera
Fujifilm, Fuji | فوجي | camera
Olympus | | camera
PowerShot | | Canon, camera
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
Dolce Gusto | | coffee machine
Senseo | | coffee machine
`,
  ],
  [
    'furniture',
    `
Ikea | إيكيا |
Kitea | كيتيا |
Richbond | ريشبوند |
`,
  ],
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
Curren | | watch
Swatch | سواتش | watch
Skmei | | watch
Festina | | watch
Tissot | | watch
Amazfit | | smartwatch
Samsung Gear | | Samsung, smartwatch
iWatch | | Apple Watch
Fitbit | | smartwatch
`,
  ],
  [
    'beauty',
    `
Dior | ديور? |
Chanel | شانيل |
`,
  ],
  [
    'bicycles',
    `
Rockrider | | mountain bike
Btwin | | bicycle
Specialized | | bicycle
BMX | | bicycle
`,
  ],
  [
    'electronic-accessories',
    `
EliteDisplay | | HP, monitor
ProDisplay | | HP, monitor
SyncMaster | | Samsung, monitor
LaserJet | | HP, printer
DeskJet | | HP, printer
OfficeJet | | HP, printer
Pixma | | Canon, printer
Logitech | لوجيتك |
TP-Link, TPLink | |
`,
  ],
];
