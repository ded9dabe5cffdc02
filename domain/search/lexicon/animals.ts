/** Model-written. The columns are described in things.ts. */
export const ANIMALS = {
  cats: `
cat??, kitten | chat, chaton, chatte | قط, قطة, قطط, هرة | mech?, mouch?, mchach, 9etta, 9itat | مش, مشة, مشاش, مشيشة, قطيطات
siamese | siamois | سيامي | siyami | صيامي | cat
persian cat | persan? | شيرازي, شيرازية | chirazi | بيرسان | cat
angora cat | angora | أنغورا | | | cat
`,
  dogs: `
dog, puppy | chien, chiot, chienne | كلب, كلاب, جرو, كلبة | kelb, klab, jrou | كليب
german shepherd | berger allemand, berger? | راعي ألماني | birji | بيرجي | dog
malinois | malinois | مالينوا | malinwa | مالينوا | dog
husky | husky | هاسكي | haski | هوسكي | dog
rottweiler | rottweiler | روت وايلر | rotvayler | روتفايلر | dog
poodle | caniche | بودل | kanich | كانيش | dog
labrador, retriever | labrador | لابرادور | labrador | لابرادور | dog
pitbull | pitbull, staff? | بيتبول | bitboul | بيتبول | dog
greyhound | lévrier, sloughi | سلوقي | slougi | سلوكي | dog
chihuahua | chihuahua | شيواوا | | | dog
doberman | doberman | دوبرمان | | | dog
bulldog | bouledogue | بولدوغ | | | dog
`,
  birds: `
bird | oiseau, moineau | طائر, طيور, عصفور, عصافير, بلبل, بلابل | tir, tyour | طير
canary | canari | كناري | kanar, kanari, canar | كنار, كنارات | bird
goldfinch | chardonneret | حسون | m9nin, stila | مقنين, سطيلة | bird
parrot | perroquet | ببغاء | babaghyo | ببغيو | bird
budgie, parakeet | perruche, calopsitte | درة?, بادجي | birich, pirouche, birouch | بيريش, بيروش | bird
pigeon, dove | colombe | حمامة, حمام? | 7mam? | حمام زاجل | bird
peacock | paon | طاووس | taws | طاوس | bird
fish | poisson | سمك, سمكة, أسماك | 7out | حوت
tortoise, turtle | tortue | سلحفاة | fekroun | فكرون
hamster, guinea pig | hamster, cochon d'inde | هامستر | hamstir | هامستير
lovebird | inséparable | طائر الحب | | فيشر | bird
finch | mandarin, pinson | زيبرا | | | bird
`,
  livestock: `
sheep, lamb?, ram?? | mouton, agneau, bélier, brebis | خروف, خرفان, خراف, كبش, أكباش, غنم, أغنام, نعجة, أضحية | 7awli, 7wala, kebch, ghlem, khrouf, sardi | حولي, حوالة, صردي
goat | chèvre, bouc, chevreau | ماعز, عنزة, جدي | me3za, 3etrous | معزة, معز, عتروس
cow, cattle | vache, bovin, génisse | بقرة, أبقار, بقر | begra, b9ra | بكرة
calf, calves, bull? | veau, taureau | عجل, عجول, ثور | 3jel | عجل
horse, mare, pony | cheval, jument, poney, poulain | حصان, خيل?, خيول, فرس, أحصنة | 3awd, 3aoud | عاود, عودة?
donkey | âne | حمار, حمير | 7mar | حمارة
mule | mulet | بغل, بغال | bghel | بغلة
camel? | chameau, dromadaire | جمل, إبل?, ناقة | jmel | جمل
chicken, hen | poule, poulet | دجاج, دجاجة | djaj, djaja | جاج
rooster, cockerel | coq? | ديك, ديوك | ferrouj, serdouk | فروج, سردوك | chicken
chick | poussin | كتكوت, كتاكيت | fellous | فلوس?, فلالس | chicken
turkey?? | dinde, dindon | ديك رومي | bibi? | بيبي?
duck, goose | canard, oie | بط, بطة, إوز | bett, wezz | وز
quail | caille | سمان | semman | سمان
rabbit, bunny | lapin | أرنب, أرانب | 9niya, 9nayn | قنية, قنين
beehive, bees | ruche, abeille | خلية نحل, نحل | n7el | جبح
`,
  'pet-supplies': `
cage, aviary | volière | قفص, أقفاص | 9fez | قفز
aquarium, fish tank | aquarium | حوض سمك | akwaryom | أكواريوم
kennel | niche | بيت كلب | dar kelb | دار الكلب
leash | laisse? | مقود كلب | sensla kelb | سنسلة الكلب
pet food, cat food, dog food | croquettes | طعام قطط, طعام كلاب | krokit | كروكيت
cat litter | litière | رمل قطط | remla mchach | رملة المشاش
cat tree | arbre à chat | شجرة قطط | chejra mchach | شجرة المشاش
incubator | couveuse | فقاسة, حاضنة بيض | fe99asa | فقاصة
hay??, fodder | foin, paille?, luzerne | علف, تبن | 3elf, tben | فصة
dog collar, harness | harnais, muselière | طوق كلب | |
feeder, pet bowl | gamelle, mangeoire, abreuvoir | معلفة | |
pet carrier | cage de transport, caisse de transport | قفص نقل | |
`,
};
