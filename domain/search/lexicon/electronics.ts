/** Model-written. The columns are described in things.ts. */
export const ELECTRONICS = {
  phones: `
phone, mobile phone, cell phone, cellphone, mobile? | téléphone, smartphone, téléphone portable, portable?, gsm, tel? | هاتف, هواتف, جوال, موبايل, هاتف محمول, هاتف ذكي | tilifon, telefoun, portable? | تيليفون, تلفون, بورطابل, بورتابل
landline | téléphone fixe | هاتف ثابت | fiks | فيكس | phone
walkie-talkie | talkie-walkie | جهاز لاسلكي | tokiwoki | طالكي والكي
`,
  computers: `
computer, pc | ordinateur, ordi | حاسوب, حواسيب, كمبيوتر, حاسب | bisi, ordinator | بيسي, أورديناتور
laptop, notebook?, laptop computer | pc portable, ordinateur portable, ordi portable, portable?, ultrabook | حاسوب محمول, لابتوب, لاب توب, كمبيوتر محمول | bisi portable, labtob | بيسي بورطابل | computer
desktop, desktop computer | pc de bureau, ordinateur de bureau, unité centrale, pc fixe | حاسوب مكتبي | bisi biro | بيسي بيرو | computer
server | serveur? | خادم?, سيرفر | sirvor | سيرفور
`,
  tablets: `
tablet | tablette | لوحة إلكترونية, جهاز لوحي, تابلت | tablit, tablita | طابليط, تابليت
e-reader, kindle | liseuse | قارئ إلكتروني | kindel | كيندل
`,
  tv: `
tv, television, smart tv, telly | télé, téléviseur | تلفاز, تلفزيون, شاشة? | telfaza, tilivizyon, blazma | تلفزة, تلفازة, بلازما, تلافز
satellite receiver | récepteur, décodeur | جهاز استقبال, رسيفر | risiptor | ريسيبتور
satellite dish | parabole | صحن هوائي | barabol | بارابول
projector | vidéoprojecteur, projecteur, data show | جهاز عرض, مسلاط | datacho | داتاشو
tv box | box android, box tv | جهاز أندرويد | boks tv | تيفي بوكس
remote control, remote? | télécommande | جهاز تحكم | tilikomond | تيليكوموند
dvd player | lecteur dvd | مشغل أقراص | dividi | ديفيدي
`,
  audio: `
headphones, headset | casque, casque audio | سماعات رأس, سماعة | kask | كاسك
earphones, earbuds | écouteurs, oreillette, kit main libre | سماعات أذن, سماعة | likit, kitman | ليكيت, كيتمان
speaker, loudspeaker | enceinte, haut-parleur, baffle | مكبر صوت | baf, bafat | باف, بافات
soundbar | barre de son | شريط صوتي | bar son | بار دو صون | speaker
amplifier, amp | amplificateur, ampli | مضخم صوت | ompli | أمبلي
microphone, mic | micro? | ميكروفون | mikro | ميكرو
radio | poste radio | مذياع, راديو | radyo | راديو
hi-fi, stereo | chaîne hifi, home cinéma | نظام صوتي | mosajala | مسجلة
turntable, record player | tourne-disque, platine | مشغل أسطوانات | tourndisk | تورن ديسك
mixing desk | table de mixage | خلاط صوت | tabla miksaj | طابلة ميكساج
`,
  cameras: `
camera | appareil photo, caméra, reflex | كاميرا, آلة تصوير, كاميرات | kamira, mosawira | مصورة
camcorder | caméscope | كاميرا فيديو | kamiskop | كاميسكوب | camera
security camera, cctv | caméra de surveillance | كاميرا مراقبة | kamira mora9aba | كاميرا الحراسة | camera
lens | objectif | عدسة | objiktif | أوبجيكتيف
tripod | trépied | حامل ثلاثي | tribyi | تريبيي
drone | drone | طائرة مسيرة, درون | dron | درون
ring light | anneau lumineux | حلقة إضاءة | ringlayt | رينغ لايت
binoculars | jumelles | منظار | mindar | منضار
telescope | télescope | تلسكوب | tiliskop | تيليسكوب
`,
  gaming: `
console, games console | console de jeux | جهاز ألعاب | konsol | كونسول
video game | jeu vidéo, jeux vidéo | لعبة فيديو, ألعاب فيديو | jou vidyo | جو فيديو
controller, gamepad, joystick | manette | يد تحكم, ذراع تحكم | manita | مانيطة, مانيط
vr headset | casque vr | نظارة واقع افتراضي | kask vr | كاسك في آر
`,
  'electronic-accessories': `
charger | chargeur | شاحن, شواحن | charjor | شارجور
cable, lead? | câble, cordon | كابل, سلك, أسلاك | kabl | كابلي
battery | batterie, pile? | بطارية | batri | باتري, باطري
power bank, powerbank | batterie externe | بطارية متنقلة | bawerbank | باور بانك
phone case, case?, cover? | coque, étui, pochette? | غطاء هاتف, غلاف, جراب | pochit | بوشيط
screen protector | verre trempé, protège-écran | واقي شاشة | ankasabl | أنكاصابل
monitor, screen, display? | écran, moniteur | شاشة | ikran | إيكران
keyboard | clavier | لوحة مفاتيح, كيبورد | klavyi | كلافيي
mouse, mice | souris | فأرة, ماوس | lasouri | لاسوري, سوري?
printer | imprimante | طابعة | amprimant | أمبريمانت
scanner | scanner | ماسح ضوئي | skanir | سكانير
ink cartridge, toner | cartouche, encre | حبر, خرطوشة | kartouch | كارطوش
hard drive, hard disk, ssd, hdd | disque dur | قرص صلب | diskdir | ديسك دير
usb stick, flash drive | clé usb | مفتاح usb, فلاشة | kli usb | كلي usb
memory card, sd card | carte mémoire, carte sd | بطاقة ذاكرة | kart mimwar | كارط ميموار
ram? | barrette mémoire, mémoire vive | ذاكرة عشوائية | ramat | رام
graphics card, gpu | carte graphique | بطاقة رسومات, كرت شاشة | kart grafik | كارط كرافيك
processor, cpu | processeur | معالج | brosisor | بروسيسور
motherboard | carte mère | لوحة أم | kartmir | كارط مير
router, modem | routeur | موجه, راوتر | routor | روتور, مودم
webcam | webcam | كاميرا ويب | wibkam | ويبكام
adapter | adaptateur | محول | adaptator | أدابتاتور
ups?, inverter | onduleur | عاكس كهربائي | ondilor | أونديلور
gps, satnav | navigateur gps | جهاز ملاحة | jipiyes | جي بي إس
calculator | calculatrice | آلة حاسبة | kalkilatris | كالكيلاتريس
sim card | carte sim, puce | شريحة | lapis | لابيس
`,
};
