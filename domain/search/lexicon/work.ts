/** Model-written. The columns are described in things.ts. */
export const WORK = {
  'job-offers': `
job, vacancy, hiring, work? | emploi, offre d'emploi, recrutement, recrute, travail? | وظيفة, وظائف, عمل?, شغل, توظيف | khedma | خدمة?
driver?, chauffeur | chauffeur, conducteur | سائق, سائقة | chifor | شيفور
courier, delivery driver | livreur, coursier | عامل توصيل | livror | ليفرور
waiter, waitress | serveur?, serveuse, barman, barista | نادل, نادلة | garson, serbay | كارسون, سرباي
cook, chef? | cuisinier, cuisinière? | طباخ, طباخة, طاه | tebbakh, tebbakha | طياب
baker, pastry chef | boulanger, pâtissier | خباز, حلواني | khebbaz | خباز
butcher | boucher | جزار | gezzar | كزار
salesperson, shop assistant | vendeur, vendeuse, commercial? | بائع, بائعة | biya3 | بياع
cashier | caissier, caissière | أمين صندوق | kisyi | كيسيي
secretary, receptionist | secrétaire, réceptionniste, assistante | سكرتيرة, كاتبة | sikritira | سيكريتيرة
accountant, accounting | comptable, comptabilité | محاسب, محاسبة | kontabl | كونطابل
call centre agent, call center | téléconseiller, centre d'appel, téléopérateur, téléconseillère, téléopératrice, télévendeur, télévendeuse, téléacteur, téléprospecteur, chargé de clientèle, conseiller client, téléphoniste | مركز اتصال | sontr dapil | سونطر دابيل
security guard, caretaker | agent de sécurité, gardien, concierge | حارس, حارس أمن | 3essas | عساس
nurse | infirmier, infirmière | ممرض, ممرضة | fermli, fermliya | فرملي, فرملية
engineer | ingénieur | مهندس, مهندسة | anjinyor | أنجينيور
technician | technicien | تقني | tiknisyan | تيكنيسيان
developer, programmer | développeur, programmeur | مطور?, مبرمج | divlopor | ديفلوبور
labourer, worker | ouvrier, manœuvre | عامل, عمال | kheddam? | خدام?
hairdresser, barber | coiffeur, coiffeuse, coiffure | حلاق, حلاقة | 7ellak, kwafor | كوافور, كوافورة
tailor, dressmaker | couturier, couturière, tailleur | خياط, خياطة | khiyat | خياط
sales representative | commerciale?, commerciaux, agent commercial, technico-commercial | مندوب مبيعات | |
manager? | responsable, gérant, directeur, superviseur | مدير, مسؤول | |
beautician | esthéticienne | خبيرة تجميل | |
storekeeper | magasinier | أمين مخزن | |
hostess | hôtesse, animatrice, animateur | مضيفة | |
`,
  'job-seekers': `
job wanted | demande d'emploi, cherche emploi, cherche travail | طلب عمل, أبحث عن عمل | kan9eleb 3la khedma | كنقلب على خدمة | job
`,
  internships: `
internship, intern | stage, stagiaire | تدريب, متدرب | staj | سطاج
`,
  repairs: `
repair | réparation, dépannage, réparateur | إصلاح, صيانة, تصليح | isla7 | صلاح?
plumber, plumbing | plombier, plomberie | سباك, سباكة, رصاص | blombi | بلومبي
electrician | électricien | كهربائي منازل, فني كهرباء | trisyan | تريسيان
painter, decorator | peintre | صباغ, دهان | sebbagh | صباغ
carpenter, joiner | menuisier, menuiserie | نجار, نجارة | nejjar | نجار
builder, mason | maçon, maçonnerie | بناء | bennay | بناي
welder, blacksmith | soudeur, ferronnier, forgeron | حداد, لحام | soudor | سودور
plasterer | plâtrier, plâtre, plâtrerie, faux plafond | جباص, جبس | gebbas | كباص, كبص
tiler | carreleur | مبلط | zlayji | زلايجي
mechanic | mécanicien | ميكانيكي | mikanisyan | ميكانيسيان
locksmith | serrurier | صانع أقفال | moul swaret | مول السوارت
upholsterer | tapissier | منجد | tapisyi | طابيسيي
renovation | rénovation, travaux | ترميم | termim | ترميم
installation, fitting | installation, montage? | تركيب | |
waterproofing | étanchéité | عزل | |
`,
  lessons: `
lessons, tutoring, course? | cours, cours particuliers, soutien scolaire, aide aux devoirs, coaching | دروس, درس, دعم مدرسي, دروس خصوصية | sway3, dorous | سوايع
teacher, tutor | professeur, prof, enseignant, enseignante | أستاذ, أستاذة, مدرس, معلم | ostad | أوستاد
training | formation | تكوين, دورة تكوينية | formasyon | فورماسيون
driving school | auto-école | تعليم السياقة | oto ikol | أوطو إيكول
personal trainer | coach sportif, coach | مدرب | kotch | كوتش
`,
  moving: `
removals, moving, movers | déménagement, déménageur | نقل الأثاث, ترحيل | r7il | رحيل
freight, haulage | transport de marchandises, transporteur | نقل البضائع | transpor sel3a | نقل السلعة
towing | remorquage, dépanneuse | جر السيارات | dipanaj | ديباناج
`,
  'home-help': `
housekeeper, maid, cleaner? | femme de ménage, aide ménagère, gouvernante | خادمة, عاملة نظافة, عاملة منزلية, عاملة, عاملات, مدبرة منزل | kheddama? | خدامة?
cleaning | nettoyage, ménage | تنظيف?, نظافة | minaj | ميناج
nanny, babysitter | nounou, baby-sitter, garde d'enfants | مربية, جليسة أطفال | morabiya | مربية
carer | garde-malade, aide-soignante | مرافق مريض | gardmalad | كارد مالاد
gardener | jardinier, jardinage | بستاني | jardinyi | جارديني
pest control | désinsectisation, dératisation | مكافحة الحشرات | dwa bkhouch | دوا البخوش
`,
  events: `
caterer, catering | traiteur | ممون حفلات | tritor | تريتور
photographer | photographe, caméraman | مصور | sowar | صوار
wedding dresser | negafa | مزينة العرائس | neggafa | نكافة
orchestra, band?, dj | orchestre | فرقة موسيقية | jo9 | جوق
wedding hall, venue | salle des fêtes | قاعة حفلات, قاعة أفراح | 9a3a afra7 | قاعة الأعراس
organised trip | voyage organisé, excursion | رحلة, رحلات | |
`,
  'business-services': `
website | site web, site internet, application web, application mobile | موقع إلكتروني | sit wib | سيت ويب
graphic design, logo?? | infographie, graphiste | تصميم, شعار | dizayn | ديزاين
translation, translator | traduction, traducteur | ترجمة, مترجم | terjama | ترجمان
printing | impression, imprimerie | طباعة, مطبعة | matba3a | مطبعة
company formation | création d'entreprise, domiciliation, création de société, création sarl, créer entreprise, créez entreprise, créer société, créez société | إنشاء شركة, تأسيس شركة, توطين | domisilyasyon | دوميسيلياسيون
insurance | assurance | تأمين | lasirans | لاسيرانس
architect, interior designer | architecte, décorateur | مهندس معماري | |
business card | carte de visite | بطاقة زيارة | |
`,
};
