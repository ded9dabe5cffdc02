/** Model-written. The columns are described in things.ts. */
export const LEISURE = {
  sports: `
ball? | ballon, balle | كرة | kora | كورة
football, soccer | foot | كرة قدم | kora 9adam | كورة القدم
basketball | basket-ball | كرة سلة | baskit | باسكيط
treadmill | tapis de course, tapis roulant | جهاز مشي, جهاز جري, آلة مشي, آلة جري | tapi roulan | طابي رولان
exercise bike | vélo d'appartement, vélo elliptique, vélo spinning | دراجة ثابتة, دراجة رياضية | bikala riyada | بيكالا الرياضة
dumbbell, weights | haltère, kettlebell | أثقال, دمبل | altir | ألتير
weight bench | banc de musculation | مقعد تمارين | bank miskilasyon | بانك الحديد
gym equipment | appareil de musculation, musculation, fitness | معدات رياضية | matiryal spor | ماتيريال السبور
rowing machine | rameur | جهاز تجديف | ramor | رامور
yoga mat | tapis de yoga, tapis de sport | سجادة يوغا | tapi yoga | طابي اليوكا
racket, racquet | raquette | مضرب, مضارب | rakita | راكيطة
punching bag | sac de frappe, sac de boxe | كيس ملاكمة | sak boks | صاك البوكس
boxing gloves | gants de boxe | قفازات ملاكمة | ligat boks | ليكات البوكس | gloves
kimono, karate suit | kimono | بذلة كاراتيه | kimouno | كيمونو
surfboard | planche de surf, surf, paddle | لوح ركوب الأمواج | blancha | بلانشة
wetsuit | combinaison de plongée, combinaison de surf | بذلة غطس | kombin | كومبين
skateboard, longboard, penny board | skate | لوح تزلج | skit | سكيت
roller skates, rollerblades | roller, patins | زلاجات | rolir | رولير
skis | ski | زلاجة ثلج | ski | سكي
hoverboard | gyropode, hover | لوح توازن | hoverbord | هوفربورد
pool table, billiards | billard | بلياردو | biyar | بيار
table football, foosball | baby-foot, babyfoot | كرة الطاولة القدمية | bibifout | بيبي فوت
table tennis, ping-pong | tennis de table | كرة الطاولة | bingbong | بينغ بونغ
golf club | club de golf | مضرب غولف | 3sa golf | عصا الكولف
saddle | selle | سرج, سروج | serj | سرج
protein powder, whey, creatine, bcaa | protéine, créatine, gainer | بروتين | brotiyin | بروتيين
skipping rope | corde à sauter | حبل القفز | |
resistance band | bande élastique, élastique? | حبل مقاومة | |
pull-up bar | barre de traction | عقلة | |
stepper | stepper, step? | جهاز الخطو | |
diving gear | plongée, palmes, tuba | غطس, غوص | |
bodyboard | bodyboard | لوح الأمواج | |
darts | fléchettes | سهام | |
air rifle, bow? | carabine, fusil, arbalète | بندقية | |
ab wheel | roue abdominale, roue abdos | عجلة البطن | |
`,
  books: `
book? | livre, bouquin | كتاب, كتب, قصص, قصة? | ktab, ktoub | كتوب, كتوبة
novel | roman | رواية | riwaya | رواية | book
textbook, schoolbook | manuel scolaire, livre scolaire | كتاب مدرسي, كتب مدرسية, مقرر | mo9arar | مقررات | book
dictionary | dictionnaire | قاموس, معجم, قواميس | diksyonir | ديكسيونير | book
quran, koran | coran | مصحف, قرآن, مصاحف | mos7af | مصحف | book
comic, manga | bande dessinée, bd | قصص مصورة, مانغا | manga | مانكا | book
encyclopedia | encyclopédie | موسوعة | mawsou3a | موسوعة | book
magazine | revue | مجلة | majalla | مجلة
notebook, exercise book | cahier, carnet | دفتر, دفاتر | konnach | كناش
pen, pencil | stylo, crayon | قلم, أقلام | stilo | ستيلو
school supplies, stationery | fournitures scolaires | أدوات مدرسية | adawat madrasa | أدوات المدرسة
`,
  instruments: `
musical instrument | instrument de musique | آلة موسيقية | ala mosi9iya | آلة الموسيقى
guitar | guitare | قيثارة, غيتار, جيتار | gitar, gitara | كيطار, كيتار | musical instrument
piano | piano | بيانو | byano | بيانو | musical instrument
synthesizer, synth | synthétiseur, synthé, orgue | أورغ | org | أورك | musical instrument
violin | violon | كمان, كمنجة | kamanja | كامانجا | musical instrument
lute, oud | luth | عود? | 3oud | لوتار | musical instrument
guembri | guembri | كمبري | gembri, hajhouj | هجهوج, سنتير | musical instrument
drum, drum kit | tambour, batterie?, djembé | طبل, طبول | tbel | طبل | musical instrument
darbuka | darbouka | دربوكة | derbouka, ta3rija | طعريجة | musical instrument
frame drum, tambourine | tambourin | دف | bendir | بندير | musical instrument
flute | flûte | ناي | gesba, nay | كصبة | musical instrument
saxophone | saxo | ساكسفون | saksofon | ساكسوفون | musical instrument
trumpet | trompette | بوق | neffar | نفار | musical instrument
accordion | accordéon | أكورديون | akordyon | أكورديون | musical instrument
banjo | banjo | بانجو | banjou | بانجو | musical instrument
ukulele | ukulélé | يوكوليلي | | | musical instrument
harmonica | harmonica | هارمونيكا | | | musical instrument
clarinet | clarinette | كلارينيت | | | musical instrument
`,
  toys: `
toy, game? | jouet, jeu?, jeux? | لعبة, ألعاب, لعب | lo3ba, jwi | جوي
doll | poupée, barbie | دمية, دمى | mounika | مونيكة | toy
teddy bear, soft toy | peluche, nounours | دبدوب | dabdoub | نونوس | toy
building blocks, lego | jeu de construction | مكعبات, ليغو | ligo | ليكو | toy
puzzle, jigsaw | puzzle | أحجية | bazel | بازل | toy
board game | jeu de société, monopoly | لعبة لوحية | parchi | بارشي | toy
chess | échecs, échiquier | شطرنج | chatranj | شطرنج | toy
playing cards | jeu de cartes | ورق اللعب | karta | كارطة | toy
toy car | voiture télécommandée, voiture miniature, voiture enfant | سيارة أطفال | tomobil drari | طوموبيل الدراري | toy
swing? | balançoire | أرجوحة | ze3loula | زعلولة
slide | toboggan | زحليقة | tobogan | طوبوكان
trampoline | trampoline | ترامبولين | trambolin | طرامبولين
action figure | figurine | مجسم | figirin | فيكيرين | toy
fancy dress | déguisement | زي تنكري | |
teepee | tipi, tepee | خيمة أطفال | | | toy
`,
  collectibles: `
artwork | œuvre d'art | عمل فني | fenn | فن
sculpture, statue | statuette | تمثال, تماثيل, منحوتة | timtal | تمتال
antique? | antiquité | تحفة, تحف | antik | أنتيك
coin??, banknote | pièce de monnaie, monnaie, pièce ancienne, billet de banque | عملة, نقود, قطع نقدية, ورقة نقدية, أوراق نقدية, فرنك | flous 9dam | فلوس قدام
stamp | timbre | طابع بريدي, طوابع | tanber | تنبر
vinyl record, vinyl | vinyle, disque vinyle | أسطوانة | disk | ديسك
fossil | fossile | أحفورة, مستحاثة | mosta7atat | مستحاثات
meteorite | météorite | نيزك, نيازك | nayzak | نيزك
poster | affiche | ملصق | bostir | بوستير
dagger, sword | poignard, épée | خنجر, سيف | koumiya | كمية خنجر
typewriter | machine à écrire | آلة كاتبة | |
`,
  camping: `
tent | tente | خيمة, خيام | khayma, gitoun | قيطون, كيطون
sleeping bag | sac de couchage | كيس نوم | sak n3as | صاك النعاس
cool box, cooler | glacière | صندوق تبريد | glasyir | كلاصيير
torch, flashlight | lampe torche, torche | مصباح يدوي | bil?? | بيل??
fishing rod | canne à pêche | صنارة, قصبة صيد | 9esba, sennara | قصبة
fishing reel | moulinet | بكرة صيد | molini | موليني
fishing net | filet de pêche | شبكة صيد | chebka | شبكة
camping stove | réchaud de camping | موقد تخييم | |
fishing lure | leurre, hameçon | طعم صيد | |
`,
};
