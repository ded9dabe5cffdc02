/**
 * Model-written. By category, words that point to it without needing a translation: makers, ranges,
 * trade terms and rarer things. They help to suggest a category and to read a word of two meanings.
 */
export const CLUES: Record<string, string> = {
  computers: `
alienware amd azerty bureautique celeron clevo core corei dynabook emachines erazer firepro gamemax
gamerstation gamestation ghz gigabyte hasee ibm informatique linux medion minitour netbook
nightblade nuc pentium quadro qwerty retina rog ryzen sff strix thinkbook tiny touchbar ultraslim
usff veriton vpro win windows workstation wortmann xeon
`,
  'electronic-accessories': `
adata adobe adsl aficio android anker antec aoc apc archer arduino asrock atx avaya awei baseus
belkin benq bizhub blindée bluray breadboard brother cartouches catalyst cd cisco coaxial composants
comtrend condensateur connecteur corsair cpl crucial dalle ddr diode disquette dlink domotique
dongle dsl dvd dvi eaton ecc ecotank edup eizo elgato esp ethernet evga extender fanvil fax fhd
fiber fibre floveme gamdias garmin gddr gigabit gigaset gnss gprinter gprs grandstream graveur havit
hdmi hitachi hoco hotspot hub hyperx igo iiyama incassable ips itunes joyroom kaspersky kingston
konica kraken kyocera lacie lcd ldnio lexar lexmark linksys lte magsafe mah marvo maxtor mbps
megapixels mesh microcontrôleur mikrotik mocute module motospeed mpx msata nas nec netgear nodemcu
nox nzxt oki optix oscilloscope otg passport pci pcie plantronics pny poe polycom powerline
programmeur prolite qnap radeon raidmax raspberry razer recharge redragon relais remax rfid rgb
ricoh rj romoss répondeur réseau résistance sandisk sata scanjet seagate sercomm servo sfp shield
splitter steelseries stm storejet synology technicolor tenda tft thermaltake tkstar tomtom trackpad
transcend transistor transmetteur ubiquiti ugreen ultrasharp usb vengeance verbatim vga vidvie
viewsonic voip wacom xerox yealink zotac zowie émetteur
`,
  phones: `
duos gbram lite xmax xsmax
`,
  tv: `
abonnement anycast bein bravia cccam channels chaînes chromecast daiko dlp dreambox echolink
goldvision grundig géant hdr infocus lumens minix miracast mirascreen netflix oled openbox optoma
owlenz pinacle qled samsat satellite sathero showflix smarttv starsat telefunken tnt uhd visio vod
xtream
`,
  audio: `
acoustimass aiwa akg audio audiobox bazooka beats behringer boombox bowers cdj chauvet dbx ddj denon
dj edifier equaliseur focusrite harman haylou ipod jabra jamo karaoke karaoké kardon klipsch krk
mackie marantz marshall montarbo numark onkyo peavey pioneer powerbeats presonus qcy rode rokit
sennheiser shure sonos soundsport stéréo superlux technics tuner walkman wharfedale wilkins
égaliseur
`,
  cameras: `
ahd argentique blackmagic boya brinno cybershot dahua eken endoscope flash flir flycam glidecam
godox hikvision instax intervallomètre kodak leica manfrotto mavic minolta mirrorless neewer osmo
pentax photo photographie polaroid ronin samyang selfie sigma steadicam steadycam tamron tokina
videomic viltrox xdcam yongnuo zhiyun zoom
`,
  gaming: `
anthem arcade assassin battlefield bloodborne borderlands clash crash creed days detroit diablo
dofus doom dragonball dualshock evil fallout farcry forza gameboy gamepass gone hori kamas kinect
kombat league legends minecraft mortal nacon naruto nba nes nfs oculus playseat pokemon psn raider
redemption resident roblox sega sekiro steam stranding tekken thrustmaster tomb ubisoft uncharted
valorant warriors witcher wwe zelda
`,
  electronics: `
archos digital inwi jvc led movistar multimédia numérique panasonic sharp thomson vodafone
`,
  appliances: `
aguaplus airwell ariete arthur arçelik bomann braun btu clatronic cuisinart delonghi electrolux
encastrable fagor filtration fréon gaggia hobbs hotpoint indesit inissia kiriazi kitchenaid koenig
krohler krups lavazza liebherr magimix membrane miele mousseur neff nescafé proficook puricom
rowenta russell réfrigérant saeco samovar seb severin siemens silvercrest smeg sonifer stérilisateur
taurus thermostat ufc ufesa vontron vorwerk winix zanussi
`,
  home: `
ameublement argenterie capitonné chêne cloison cookware cristal cèdre dolidol dressings glassware
granit grohe hêtre infuseur inoxydable kettles lavable limoges luminarc massif mdf mitigeurs mobilia
mosaïque mural murale mélangeur ménager ménagère osier porcelaine pyrex rangements roca rotin
royalty sanibroyeur sanitaire simmons tadelakt tapisserie tapisseries tupperware بروكار ديكورات
طلامط كريستال مطرز موبرا
`,
  'vehicle-parts': `
accoudoir airbag akrapovic amg antigel autocom bielle biellette bougies brembo bridgestone
calculateur cardan carrosserie carénage castrol cdp courroie crémaillère delphi dunlop durite
durites débitmètre dégrippant easydiag ecu egr elm fap givi goodyear inpa kess klaxon ktag launch
longeron monroe motul mpps multidiag multimarque neiman odis pare pirelli piston plaquettes renolink
reprog rline rotule roulement segment shell silencieux sline soupape syntec topcase tuning vagcom
valeo vcds vidange vilebrequin vitres xprog
`,
  vehicles: `
cdi crdi cylindre cylindrée dsg dédouanement gtd kilométrage motorsport quattro tdci tds tfsi tsi
ttoptions vignette
`,
  motorcycles: `
cbr fz gilera gsxr kenzo lifan ninja ybr
`,
  property: `
addoha balnéaire choka chouka constructible copropriété corniche désistement ensoleillé estivage
façade foncier ha habitable habitat habitation hay hectare hypothèque immo immobilier immobilière
investisseur logement lotissement lotissements mezzanine mhafda nuitée omrane plateau prestigia
projet quartier rahn riverain rénové résidence résidentiel sarout standing syndic tajzia tanazoul
titré titrée vacances étage إقامة تجزئة تطل تنازل تيتر حي دوار رهن سفلى سفلي سفلية سكن سكنية سمسار
صالونين طابق طوابق عقار عقارات غرفتين فوقي محفظ محفظة مساحة مساحته مساحتها مشمشة ملكية هكتار هكتارات
واجهات واجهتين
`,
  fashion: `
armani balenciaga bandoulière belted bershka body breitling brodé brodée burberry bvlgari calvin
carrera cartier celio certina chronographe citizen daim defacto denim dentelle dsquared dutti fendi
fringed gabbana gap goyard guess hackett havaianas hermès hilfiger hollister hooded hublot hugo
jules kiabi klein knit knitted kors laurent levis longines mango massimo merrell mousseline
napapijri naviforce nibosi oakley pandora patek plaqué pointure prada primark quartz rayban satin
sequin shein simili sleeveless stradivarius striped superdry swarovski timex tommy unisexe versace
waikiki waist wellington xxl zippo بودي
`,
  shoes: `
airmax asics clarks crocs fila geox huarache lacets reebok saucony skechers timberland vans yeezy
`,
  beauty: `
acné aloe aloevera anastasia anticerne arginine avon avène babyliss barbe beauty beauté bioderma
blancheur blanchiment blanchissant bourjois callosités capillaire carnitine cellulite cerave cernes
cicatrices collagène contouring corporel corporelle corps derma dermaroller eucerin eyeshadow facial
foreo garnier gemei ghd ginseng gommages guarana huda hydratant hydratante hydratation intime jojoba
karité kemei kiko kératine lissage lissant lissante loréal lèvres maca magnésium manicure maybelline
moringa moser musc muscletech mélatonine nettoyant neutrogena nigelle nivea nutrition nuxe oral
oriflame oréal pantene parapharmacie poils poux prozis pédicure remington ricin ride rides rimmel
sauvage scholl schwarzkopf sephora silhouette soin sotya spiruline spray toppik uriage vergetures
vichy wahl whitening zinc éclaircissant épilation التجاعيد الترهلات الدهون الرموش الشفاه القمل الكرش
الكلف النيلة الهالات تبييض تجاعيد تجميل ترطيب تساقط تطويل تفتيح جسم حبوب كولاجين لحية مبيض مرطب مسك
`,
  baby: `
allaitement avent babycook bavoir beaba bébéconfort chicco gigoteuse graco grossesse medela
nourrisson puériculture
`,
  sports: `
abdo abdominal abdominale abdominaux abdos abgymnic artengo badminton boxe boxing
cardiofréquencemètre crossfit decathlon domyos entraînement gym gymnastique handball kalenji karaté
kipsta kitesurf muscu nabaiji natation oxelo podomètre pétanque randonnée rdx revoflex roces rugby
snowboard taekwondo tribord volley yoga équitation
`,
  camping: `
camping chasse pêche quechua
`,
  toys: `
hasbro hotwheels mattel montessori nerf pikachu playmobil rubik slime spiderman tangram toupie
éducatif
`,
  equipment: `
actius agroalimentaire bionime cervical cervicale cnc contention datalogic garrot glycémie gravure
hallux immobilisation industriel industrielle lombaire matériel médicalisé omron orthopédique pda
posture redressement ronflement sciatique sublimation tpe valgus zebra zkteco étiqueteuse étiquette
المفاصل تجهيزات معدات
`,
  'job-offers': `
agent anglophone arabophone assistant cherchons conseiller débutant débutants embauche employé
employée expérimenté expérimentée francophone francophones freelance germanophone hispanophone
italophone mutuelle néerlandophone opérateur opératrice polyvalent polyvalente profil recherchons
recrutons rémunération salaire télévente مطلوب مطلوبة
`,
  lessons: `
bac chimie collège concours lycée primaire svt tcf toefl
`,
  services: `
accompagnement aménagement conception conseil création domicile désinfection fiscalité formateur
maintenance marketing publicité réalisation référencement sarl service voyance خدمات
`,
  instruments: `
accordeur fender gibson ibanez irig korg médiator pupitre roland stratocaster
`,
  tools: `
agrafeuse bricolage cliquet cloueuse cuve dewalt douille dremel décapeur einhell facom galvanisé
ingco lavor malaxeur metabo milwaukee parkside pvc riveteuse ryobi sds soudage soudure souffleur
stanley époxy
`,
  garden: `
bambou basilic bonsaï citronnier cyprès ficus figuier irrigation jasmin lavande menthe oranger
orchidée pépinière rosier yucca
`,
  bicycles: `
cannondale downhill dérailleur gazelle giant kalkhoff lapierre merida orbea pédalier scott shimano
trek
`,
  leisure: `
billet concert derby raja ticket tome wydad تذاكر تذكرة
`,
  books: `
auteur autobiographie autobiography bible coelho harry potter باكالوريا تفسير ديوان شرح فقه
`,
  animals: `
albino albinos animaux jwija pedigree vacciné vaccinée élevage أليفة تزاوج حيوانات سلالة
`,
};
