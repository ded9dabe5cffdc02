/** Model-written. The columns are described in things.ts. */
export const OTHER = {
  equipment: `
machine | machine, machin | آلة | makina | ماكينة, مكينة
display case | vitrine, présentoir | واجهة عرض | vitrina | فيترينة
counter | comptoir | منضدة بيع | kontwar | كونطوار
cash register, till | caisse enregistreuse | آلة تسجيل النقود | lakis | لاكيس
safe? | coffre-fort | خزنة | kofrfor | كوفر فور
photocopier | photocopieuse, photocopieur, photocopie? | آلة نسخ | fotokopi | فوطوكوبي
cold room | chambre froide | غرفة تبريد | bit tebrid | بيت التبريد
shop dummy | mannequin | دمية عرض | mankan | مانكان
shipping container, container | conteneur | حاوية | kontnir | كونطينير
pallet | palette? | منصة نقالة | balita | باليطة
barrel | baril, tonneau | برميل, براميل | bermil | برميل
wheelchair | fauteuil roulant, chaise roulante | كرسي متحرك | korsi mota7arik | كرسي الروايض
crutches, walking stick | béquille, déambulateur, canne anglaise, canne de marche | عكاز | 3okkaz | عكاكز
blood pressure monitor | tensiomètre | جهاز قياس الضغط | makina tansyo | ماكينة الطانسيو
hearing aid | appareil auditif | سماعة طبية | sema3a wden | سماعة الودن
oxygen concentrator | concentrateur d'oxygène | مولد أكسجين | makina oksijin | ماكينة الأوكسيجين
massage table | table de massage | طاولة تدليك | tabla masaj | طابلة الماساج
fire extinguisher | extincteur | مطفأة حريق | teffaya | طفاية
metal detector | détecteur de métaux | كاشف معادن, جهاز كشف المعادن | ditiktor | ديتيكتور
knee brace | genouillère | دعامة الركبة | |
orthosis, splint | orthèse, attelle, chevillère, minerve, ceinture lombaire, correcteur de posture, redresse-dos, correcteur d'épaule, ceinture dorsale, talonnette, soutien poignet, soutien épaule, soutien dos, coussinet | دعامة, جبيرة, مصحح الظهر | |
thermometer | thermomètre | ميزان حرارة, محرار | |
glucose meter | glucomètre, lecteur de glycémie, bandelettes | جهاز قياس السكر | |
oximeter | oxymètre | مقياس الأكسجين | |
stethoscope | stéthoscope | سماعة الطبيب | |
nebuliser | nébuliseur, aérosol | جهاز بخار | |
hospital bed | lit médical, lit médicalisé | سرير طبي | |
whiteboard | tableau effaçable, tableau magnétique | سبورة | |
barcode scanner | lecteur code-barres, douchette | قارئ الباركود | |
time clock | pointeuse | جهاز البصمة | |
banknote counter | compteuse de billets, détecteur de faux billets | عداد النقود | |
heat press | presse à chaud | مكبس حراري | |
laminator | plastifieuse | آلة تغليف | |
shredder | destructeur | آلة تمزيق الورق | |
packaging | emballage | تغليف | |
microscope | microscope | مجهر | |
e-cigarette, vape | cigarette électronique | سيجارة إلكترونية | |
hookah, shisha | chicha, narguilé | شيشة, نرجيلة | |
pallet truck | transpalette | عربة رفع | |
printer paper | ramette, papier thermique, papier photo | ورق الطباعة | |
trolley | chariot? | عربة تسوق | |
roll-up banner | roll-up | لافتة | |
rubber stamp | cachet, tampon encreur | ختم, أختام | |
magnifying glass | loupe | عدسة تكبير | |
`,
  'local-produce': `
honey | miel | عسل | 3sel | عسل حر
olive oil | huile d'olive | زيت زيتون | zit l3oud, zit zitoun, zit beldiya | زيت العود, زيت بلدية
argan oil | huile d'argan, argan | زيت أركان, أركان, أرغان | zit argan | زيت أرغان
amlou | amlou | أملو | amlo | أملو
olives? | olive? | زيتون | zitoun | زيتون
dates? | datte | تمر, تمور | tmer, mejhoul | تمر المجهول
saffron | safran | زعفران | ze3fran | زعفران
almonds | amande | لوز | louz | لوز
walnuts | noix | جوز | gerga3 | كركاع
figs | figue | تين | kermous, chri7a | كرموس, شريحة التين
spices | épice | توابل, بهارات | 3etriya | عطرية
tea | thé? | شاي | atay, atai | أتاي
coffee? | café | قهوة | 9ahwa | قهوة
eggs | œuf | بيض | bid? | بيض بلدي
cheese | fromage | جبن, جبنة | fermaj, jben | فرماج
butter | beurre | زبدة, سمن | zebda, smen | زبدة
cake, pastries | gâteau, pâtisserie | حلوى, حلويات, كعك | 7elwa, chebbakiya | حلوة, شباكية
couscous | couscous | كسكس | seksou, kesksou | سكسو, كسكسو
wheat | blé | قمح | zre3, gem7 | زرع, كمح
firewood, charcoal | bois de chauffage, charbon | حطب, فحم | 7teb, fakher | فاخر?
fruit?, vegetables? | fruit?, légume? | فواكه?, خضروات? | |
`,
};
