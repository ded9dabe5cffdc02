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
comtrend condensateur connecteur contacteur contrôleur coolbox corsair cpl crucial dalle ddr diode
disquette dlink domotique dongle dsl dvd dvi eaton ebook ecc ecotank edup eizo elgato eprom esp
ethernet evga extender fanvil fax fhd fiber fibre filament floveme gamdias garmin gddr gigabit
gigaset gnss gprinter gprs grandstream graveur havit hdmi hitachi hoco hotspot hub hyperx igo iiyama
incassable ips itunes joyroom kaspersky kingston konica kraken kyocera lacie lcd ldnio lexar lexmark
linksys lte magsafe mah marvo matx maxtor mbps megapixels mesh metrologic microcontrôleur mikrotik
mocute module motospeed mpx msata nas nec netgear nodemcu nox nzxt oki optix oscilloscope otg
passport pci pcie plantronics pny poe polycom powerline programmeur prolite qnap radeon raidmax
raspberry razer recharge redragon relais remax rfid rgb ricoh rj romoss répondeur réseau sandisk
sata scanjet seagate sercomm servo sfp shield splitter steelseries stm storejet synology technicolor
tenda tft thermaltake tkstar tomtom trackpad transcend transistor transmetteur ubiquiti ugreen
ultrasharp usb vengeance verbatim vga vidvie viewsonic voip wacom xerox yealink zalman zotac zowie
émetteur
`,
  phones: `
duos gbram lite xmax xsmax
`,
  tv: `
akai anycast bein bravia cccam channels chaînes chromecast daiko dlp dreambox echolink goldvision
grundig géant hdr infocus lumens minix miracast mirascreen netflix oled openbox optoma owlenz
pinacle qled samsat satellite sathero showflix smarttv starsat telefunken tnt uhd visio vod xtream
`,
  audio: `
acoustimass aiwa akg alexa audio audiobox bazooka beats behringer bluedio boombox bowers cdj chauvet
dbx ddj denon dj dynacord edifier equaliseur focusrite harman haylou ipod jabra jamo karaoke karaoké
kardon klipsch krk luxman mackie marantz marshall megaboom montarbo numark onkyo peavey pioneer
powerbeats presonus qcy rcf rode rokit sansui sennheiser shure sonos soundsport spotify stéréo
superlux technics tuner walkman wharfedale wilkins égaliseur
`,
  cameras: `
ahd argentique blackmagic boya brinno cybershot dahua eken endoscope flash flir flycam glidecam
godox hikvision hollyland intervallomètre kodak leica lightbox manfrotto mavic minolta mirrorless
neewer nicefoto osmo pentax photo photographie rokinon ronin samyang selfie sigma steadicam
steadycam tamron tokina videomic viltrox xdcam yongnuo zhiyun
`,
  gaming: `
anthem arcade assassin battlefield bloodborne borderlands clash crash creed darksiders days detroit
diablo dofus doom dragonball dualshock evil fallout farcry forza gameboy gamepass gone hori jedi
kamas killzone kinect kombat league legends mario minecraft mortal nacon naruto nba nes nfs oculus
playseat pokemon psn raider ratchet redemption resident roblox sega sekiro skins sonic steam
stranding tekken thrustmaster tomb ubisoft uncharted valorant warriors witcher wwe zelda
`,
  electronics: `
archos digital inwi jvc led movistar multimédia numérique panasonic sharp thomson vodafone
`,
  appliances: `
aguaplus airwell ariete arthur arçelik bomann braun btu caffissimo clatronic cuiseurs cuisinart
delonghi electrolux encastrable fagor filtration fréon gaggia hobbs hotpoint indesit inissia itimat
kiriazi kitchenaid koenig krohler krups lavazza liebherr magimix membrane miele mousseur neff
nescafé proficook puricom rowenta russell réfrigérant saeco samovar seb severin siemens silvercrest
smeg sonifer stérilisateur taurus thermostat ufc ufesa vontron vorwerk winix zanussi
`,
  home: `
ameublement argenterie capitonné chêne cloison cookware cristal cèdre dolidol dressings glassware
granit grohe hêtre infuseur inoxydable kettles lavable limoges luminarc massif mdf mitigeurs mobilia
mosaïque mural murale mélangeur ménager ménagère osier porcelaine pyrex rangements roca rotin
royalty sanibroyeur sanitaire simmons tadelakt tapisserie tapisseries tupperware بروكار ديكورات
طلامط كريستال مطرز موبرا
`,
  'vehicle-parts': `
accoudoir agv airbag akrapovic amg antigel autel autocom bielle biellette bougies brembo bridgestone
calculateur cardan carprog carrosserie carénage castrol cdp courroie crémaillère delphi dunlop
durite durites débitmètre décalaminage dégrippant easydiag ecu egr elm fap fvdi galletto givi
goodyear inpa kess klaxon ktag launch longeron lubrifiant monroe motul mpps multidiag multimarque
neiman nolan odis pare pirelli piston plaquettes renolink reprog rline rotule roulement segment
shark shell silencieux sline soupape syntec topcase tuning vagcom valeo vcds vidange vilebrequin
vitres xprog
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
projet quartier rahn riverain résidence résidentiel sarout standing syndic tajzia tanazoul titré
titrée vacances étage إقامة تجزئة تطل تنازل تيتر جماعة حومة حي دوار رهن سفلى سفلي سفلية سكن سكنية
سمسار صالونين طابق طوابق عقار عقارات غرفتين فوقي كلم محفظ محفظة مساحة مساحته مساحتها مشمشة ملكية هكت
هكتار هكتارات واجهات واجهتين
`,
  fashion: `
armani balenciaga bandoulière belted bershka body breitling brodé brodée burberry bvlgari calvin
carrera cartier celio certina chronographe citizen daim defacto denim dentelle dsquared dutti
ellesse fendi fringed gabbana gap goyard guess hackett havaianas hermès hilfiger hollister hooded
hublot hugo jules karrimor kiabi klein knit knitted kors laurent levis longines mango massimo
merrell mousseline napapijri naviforce nibosi oakley ovs pandora patek plaqué pointure prada primark
quartz rayban samsonite satin sequin shein simili sleeveless stradivarius striped superdry swarovski
timex tommy unisexe versace waikiki waist wellington xxl zippo بودي
`,
  shoes: `
airmax asics clarks crocs fila geox huarache lacets reebok saucony skechers timberland vans yeezy
`,
  beauty: `
acné aloe aloevera anastasia anticerne arginine avon avène babyliss barbe beauty beauté bioderma
blancheur blanchiment blanchissant bourjois callosités capillaire carnitine cellulite cerave cernes
cicatrices collagène contouring corporel corporelle corps derma dermacol eucerin eyeshadow facial
foreo garnier gemei ghd ginkgo ginseng gommages guarana huda hyaluronique hydratant hydratante
hydratation intime jojoba karité kemei kiko kératine lissage lissant lissante loréal lèvres
lécithine maca magnésium manicure maybelline moringa moser musc muscletech mélatonine nettoyant
neutrogena nigelle nivea nutrition nuxe oral oriflame oréal pantene parapharmacie poils poux prozis
pédicure pédicures remington ricin ride rides rimmel sauvage scholl schwarzkopf sephora silhouette
soin sotya spiruline spray toppik uriage vergetures vichy wahl whitening zinc éclaircissant
épilateurs épilation التجاعيد الترهلات الدهون الرموش الشفاه القمل الكرش الكلف النيلة الهالات تبييض
تجاعيد تجميل ترطيب تساقط تصفيف تطويل تفتيح جسم حبوب حرقوس كولاجين لبان لحية لوبان مبيض مرطب مسك
`,
  baby: `
allaitement avent babycook bavoir beaba bébéconfort casualplay chicco gigoteuse graco grossesse
medela nourrisson puériculture quinny
`,
  sports: `
abdo abdominal abdominale abdominaux abdos abgymnic artengo badminton boxe boxing
cardiofréquencemètre crossfit decathlon domyos entraînement gym gymnastique handball kalenji karaté
kipsta kitesurf muscu nabaiji natation oxelo podomètre pétanque randonnée rdx revoflex roces rugby
snowboard taekwondo tribord volley volleyball yoga équitation
`,
  camping: `
camping chasse pêche quechua
`,
  toys: `
fisher hasbro hotwheels mattel montessori nerf pikachu playmobil rubik slime spiderman tangram
toupie éducatif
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
chimie concours examen examens lycée primaire svt tcf toefl
`,
  services: `
accompagnement aménagement conception conseil création désinfection fiscalité formateur marketing
publicité réalisation référencement sarl voyance خدمات
`,
  instruments: `
accordeur fender gibson ibanez irig korg médiator pupitre roland stratocaster
`,
  tools: `
affûteur agrafeuse bricolage chalumeau cliquet cloueuse cuve dewalt douille dremel décapeur einhell
extracteurs facom filière galvanisé ingco lavor malaxeur metabo micromètre milwaukee parkside pvc
riveteuse ryobi sds soudage soudure souffleur stanley tarauds tourillons vachette époxy
`,
  garden: `
bambou basilic bonsaï citronnier cyprès ficus figuier irrigation jasmin lavande menthe oranger
orchidée pépinière rosier yucca
`,
  bicycles: `
cannondale downhill dérailleur gazelle giant kalkhoff lapierre merida orbea pinarello pédalier scott
shimano trek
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
  machinery: `
bobcat komatsu manitou poclain
`,
};
