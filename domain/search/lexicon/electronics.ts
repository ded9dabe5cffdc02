/** Model-written. The columns are described in things.ts. */
export const ELECTRONICS = {
  phones: `
phone, mobile phone, cell phone, cellphone, mobile? | téléphone, smartphone, téléphone portable, portable?, gsm, tel?, télé??, tél?, téléphonie | هاتف, هواتف, جوال, موبايل, هاتف محمول, هاتف ذكي | tilifon, telefoun, portable?, tilifoun, tilfon | تيليفون, تلفون, بورطابل, بورتابل, تليفون
landline | téléphone fixe, téléphone ip, standard téléphonique | هاتف ثابت | fiks | فيكس | phone
walkie-talkie | talkie-walkie | جهاز لاسلكي | tokiwoki | طالكي والكي
`,
  computers: `
computer, pc | ordinateur, ordi | حاسوب, حواسيب, كمبيوتر, حاسب | bisi, ordinator | بيسي, أورديناتور
laptop, notebook?, laptop computer | pc portable, ordinateur portable, ordi portable, portable?, ultrabook | حاسوب محمول, لابتوب, لاب توب, كمبيوتر محمول | bisi portable, labtob | بيسي بورطابل, بيسي بورتابل | computer
desktop, desktop computer | pc de bureau, ordinateur de bureau, unité centrale, pc fixe, uc?, mini pc, descktop | حاسوب مكتبي, وحدة مركزية | bisi biro | بيسي بيرو | computer
server | serveur? | خادم?, سيرفر | sirvor | سيرفور
workstation | station de travail | محطة عمل | | | desktop
`,
  tablets: `
tablet | tablette, tab? | لوحة إلكترونية, جهاز لوحي, تابلت | tablit, tablita, tablitat | طابليط, تابليت, طابليت
e-reader, kindle | liseuse | قارئ إلكتروني | kindel | كيندل
`,
  tv: `
tv, television, smart tv, telly | tv, télé?, téléviseur, télévision | تلفاز, تلفزيون, شاشة? | telfaza, tilivizyon, blazma, plasma, tvi | تلفزة, تلفازة, بلازما, تلافز
satellite receiver | récepteur, décodeur, démodulateur | جهاز استقبال, رسيفر, مستقبل? | risiptor | ريسيبتور
satellite dish | parabole | صحن هوائي | barabol | بارابول
projector | vidéoprojecteur, projecteur, data show, vidéo projecteur, datashow | جهاز عرض, مسلاط | datacho | داتاشو, داتا شو
tv box, android box | box android, box tv | جهاز أندرويد | boks tv | تيفي بوكس
remote control, remote? | télécommande | جهاز تحكم | tilikomond | تيليكوموند
dvd player, vcr | lecteur dvd, magnétoscope | مشغل أقراص | dividi | ديفيدي
iptv | abonnement iptv | اشتراك قنوات, اشتراك iptv | |
lnb | tête lnb, tête parabole | رأس الصحن | |
tv mount, tv bracket | support tv, support mural | حامل تلفاز | |
aerial, antenna | antenne | هوائي? | |
subscription | abonnement | اشتراك | |
`,
  audio: `
headphones, headset | casque, casque audio | سماعات رأس, سماعة | kask, cask | كاسك
earphones, earbuds, earpods | écouteurs, oreillette, kit main libre, kit bluetooth, kit oreillette, tws | سماعات أذن, سماعة | likit, kitman, lizikoutor | ليكيت, كيتمان, سمعات
speaker, loudspeaker, subwoofer, woofer | enceinte, haut-parleur, baffle, caisson de basse, sono, sonorisation, baffe | مكبر صوت, مكبر | baf, bafat, baff, bafle, hofer | باف, بافات, صونو, بافل, بفان, بيفان, هوفر
soundbar | barre de son | شريط صوتي | bar son | بار دو صون | speaker
amplifier, amp | amplificateur, ampli | مضخم صوت | ompli | أمبلي
microphone, mic | micro?, micro cravate | ميكروفون | mikro | ميكرو
radio | poste radio | مذياع, راديو | radyo | راديو
hi-fi, stereo, home theatre, home theater | chaîne hifi, home cinéma, mini-chaîne, chaîne hi-fi, chaîne?? | نظام صوتي | mosajala | مسجلة
turntable, record player | tourne-disque, platine | مشغل أسطوانات | tourndisk | تورن ديسك
mixing desk, mixer? | table de mixage, mixage | خلاط صوت | tabla miksaj | طابلة ميكساج
sound card, audio interface | carte son, interface audio | بطاقة صوت | |
voice recorder | dictaphone, enregistreur vocal | مسجل صوت | |
music player | baladeur, lecteur mp3 | مشغل موسيقى | |
`,
  cameras: `
camera, cam?, dslr | appareil photo, caméra, reflex | كاميرا, آلة تصوير, كاميرات | kamira, mosawira, camira | مصورة, كميرا, كميرة
camcorder | caméscope | كاميرا فيديو | kamiskop | كاميسكوب | camera
security camera, cctv, spy camera | caméra de surveillance, caméra espion, caméra cachée, caméra ip, vidéosurveillance | كاميرا مراقبة, كاميرا تجسس | kamira mora9aba | كاميرا الحراسة | camera
lens | objectif | عدسة | objiktif | أوبجيكتيف
tripod, monopod | trépied, monopode | حامل ثلاثي | tribyi | تريبيي, ترايبود
drone | drone | طائرة مسيرة, درون | dron | درون
ring light | anneau lumineux | حلقة إضاءة | ringlayt | رينغ لايت
binoculars | jumelles | منظار | mindar | منضار
telescope | télescope | تلسكوب | tiliskop | تيليسكوب
video recorder, dvr, nvr | enregistreur? | مسجل فيديو | |
gimbal | stabilisateur? | مثبت كاميرا | |
softbox | éclairage studio | إضاءة استوديو | |
selfie stick | perche?, perche selfie | عصا سيلفي | |
instant camera | appareil photo instantané, polaroid, instax | كاميرا فورية | | | camera
`,
  gaming: `
console, games console | console de jeux | جهاز ألعاب | konsol | كونسول
video game, game?? | jeu vidéo, jeux vidéo, jeu ps4, jeux ps4, jeu ps5, jeux ps5, jeu ps3, jeux ps3, jeu xbox, jeux xbox, jeu pc, jeux pc, jeu??, jeux??, cd?? | لعبة فيديو, ألعاب فيديو, ألعاب?, لعبة? | jou vidyo | جو فيديو
controller, gamepad, joystick | manette | يد تحكم, ذراع تحكم | manita | مانيطة, مانيط
vr headset, vr box | casque vr, casque réalité virtuelle | نظارة واقع افتراضي | kask vr | كاسك في آر
game account | compte de jeu, compte? | حساب لعبة, حساب? | kont?, compt?, cont? | كونط, كونت
racing wheel | volant?, volant gamer | مقود ألعاب | |
`,
  'electronic-accessories': `
charger | chargeur | شاحن, شواحن | charjor | شارجور
cable, lead? | câble, cordon | كابل, سلك, أسلاك | kabl | كابلي
battery | batterie, pile? | بطارية | batri | باتري, باطري
power bank, powerbank | batterie externe | بطارية متنقلة | bawerbank | باور بانك
phone case, case?, cover? | coque, étui, pochette?, housse téléphone, pochette téléphone, antichoc? | غطاء هاتف, غلاف, جراب | pochit | بوشيط
screen protector | verre trempé, protège-écran | واقي شاشة | ankasabl | أنكاصابل
monitor, screen, display? | écran, moniteur | شاشة | ikran | إيكران
keyboard | clavier | لوحة مفاتيح, كيبورد | klavyi | كلافيي
mouse, mice | souris | فأرة, ماوس | lasouri | لاسوري, سوري?
printer | imprimante, imprimant | طابعة | amprimant | أمبريمانت
scanner | scanner | ماسح ضوئي | skanir | سكانير
ink cartridge, toner, toner cartridge | cartouche, encre, cartouche de toner, cartouche d'encre | حبر, خرطوشة | kartouch | كارطوش
hard drive, hard disk, ssd, hdd, nvme, sshd | disque dur, disque?, disc dur, ssd, hdd, disk dur | قرص صلب | diskdir | ديسك دير
usb stick, flash drive | clé usb | مفتاح usb, فلاشة | kli usb | كلي usb
memory card, sd card, micro sd | carte mémoire, carte sd | بطاقة ذاكرة | kart mimwar | كارط ميموار
ram?, memory? | ram?, barrette, barrette mémoire, mémoire vive, mémoire? | ذاكرة عشوائية | ramat | رام
graphics card, gpu, video card | carte graphique, carte vidéo | بطاقة رسومات, كرت شاشة | kart grafik, kart graphique | كارط كرافيك
processor, cpu | processeur | معالج | brosisor | بروسيسور
motherboard | carte mère, cart mère | لوحة أم | kartmir | كارط مير
router, modem | routeur, point d'accès, livebox, répéteur, flybox, routeur wifi, box?, dar box | موجه, راوتر | routor | روتور, مودم
webcam | webcam | كاميرا ويب | wibkam | ويبكام
adapter | adaptateur | محول | adaptator | أدابتاتور
ups?, inverter | onduleur | عاكس كهربائي | ondilor | أونديلور
gps, satnav | navigateur gps, gps | جهاز ملاحة | jipiyes | جي بي إس
calculator | calculatrice | آلة حاسبة | kalkilatris | كالكيلاتريس
sim card | carte sim, puce | شريحة | lapis | لابيس
phone screen | afficheur | شاشة هاتف | afichor | أفيشور
holder, mount?, stand? | support?, suport? | حامل? | |
phone holder | support téléphone, support smartphone, porte-téléphone | حامل هاتف | | | holder
mouse pad, mousepad | tapis de souris, tapis souris | لوحة الفأرة | |
power supply, psu | alimentation?, bloc d'alimentation | مزود طاقة | |
computer case | boîtier? | صندوق حاسوب | |
cooling pad, cpu cooler | refroidisseur, ventirad, watercooling | مبرد? | |
network switch | commutateur, switch? | مبدل شبكة | |
network card | carte réseau, carte wifi, clé wifi | بطاقة شبكة | |
docking station, dock | station d'accueil | قاعدة توصيل | |
card reader | lecteur de carte | قارئ بطاقات | |
stylus | stylet | قلم لمس | |
gps tracker, tracker | traceur, traceur gps, localisateur, traqueur | جهاز تتبع | |
software | logiciel, antivirus | برنامج | |
converter | convertisseur | محول إشارة | |
sensor | capteur | مستشعر, حساس? | |
accessory | accessoire? | إكسسوار?, ملحقات? | |
`,
};
