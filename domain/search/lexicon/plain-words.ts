// Model-written.

/** Left out of queries and skipped inside phrases. */
export const STOP_WORDS = `
a à au aux avec chez dans de des du d en et la le les l ou par pour sur un une
an and at for from in of on the to with
dyal dial diyal dyl deyal f fi b m3a w o el al
في من على الى مع و او ب ل ف د ديال عن
`;

/** How sellers write a price's unit against its figure, which is then no model or year. */
export const PRICE_UNITS = 'dhs?|dt|درهم';

/** What buyers add around the thing that they want. */
export const WISH_WORDS = `
je cherche recherche acheter achat besoin veux prix pas cher chere maroc annonce occasion svp modèle année
i want need looking buy cheap price morocco used model
bghit baghi kan9eleb kan9leb kanqelleb nchri taman rkhis rkhisa
بغيت باغي كنقلب نشري ابحث اريد شراء ثمن سعر رخيص رخيصة المغرب مستعمل مستعملة موديل
`;

/** Praise, amounts and the like, which come before the thing that a title sells. */
export const NEUTRAL_WORDS = `
très beau bel belle joli jolie magnifique superbe super splendide charmant coquet luxueux luxueuse
luxe lux spacieux spacieuse agréable excellent excellente exceptionnel bon bonne meilleur meilleure
top chic élégant élégante moderne original originale authentique véritable vrai nouveau nouvelle
nouvel mini gros haut haute standing puissant puissante professionnel professionnelle pro rare
unique urgent promo promotion offre solde liquidation déstockage arrivage affaire opportunité lot
pack paire ensemble set collection série gamme marque type deux trois quatre cinq six double
tout tous toute toutes mon mes votre vos notre nos ce cet cette ces avendre avendr disponible dispo
spécial spéciale état comme presque quasi jamais utilisé importé qualité découvrez trouvez voici
bonjour salam slm hamza hmiza hemza marhba merhba mrahba jamla jmla jomla wahed wa7d jouj zwin zwina
n9i n9iya n9ia n9ya mli7 mli7a mlih mliha mzyan mzyana ba9i ba9a baki mazal 3ndi 3andi réf
nice beautiful lovely great good best brand cheap two three four pair mint genuine luxury modern
vintage classic smart
همزة فرصة عرض تخفيض تخفيضات صولد جميل جميلة رائع رائعة ممتاز ممتازة أجمل أروع أفضل أحسن راقي راقية
أنيق أنيقة مليح مليحة نقي نقية جملة جوج واحد عندي سلام السلام عليكم مرحبا مجموعة طقم جميع أنواع
dyalo dyalha libgha libghaha lbgha hawta likidation stook stok prix multi multifonction
multifonctionnel intelligent véritables
`;

/** Spelt right and common in ads, so never taken for a typo of something sold. */
export const ORDINARY_WORDS = `
accès accessible accessoire accident achète acheté acompte actuel adresse affaire agence agréable
aide ainsi air aller alors aménagé an année appel appeler après arrière assez aucun aussi autre avance
avant avenue avoir bas base basse beau beaucoup bel belle bien bientôt bon bonjour bonne bord boulevard
but calme cause ce centre ces cette changé chaque charge charmant chaud chaude choix ciel cinq clair classe
client coeur coin comme commerce commodité compact complet complète composé compose comprenant comprend
compris confort confortable contact contacter contient contre corps correct côté couleur coup courant
court couvert crédit date début demande départ dernier dernière dessus détail deux deuxième devant
différent dimension direct dispose disponible distance dont double doux droit droite dur eau échange
école elle emplacement encore endroit ensemble ensoleillé entier entièrement entre entrée entretien
entretenu environ équipé équipement espace est étage état être excellent exceptionnel façade face facile
facture faible faire fait famille familial faut fermé fin finition fois fonction fonctionne fond force
forme fort frais gamme garantie gauche goût gratuit gros groupe haut haute hauteur heure hors huit ici
idéal il important impeccable inclus information intéressé intérieur extérieur jamais joli jour jusqu
juste large largeur léger lentement leur libre lieu ligne limite livraison livré loin long longue
longueur lot lourd lumineux luxe magnifique main mais marche marché marque même mer merci mesure mètre
meilleur mini minute mise mode modèle moderne moins mois mon monde moyen nature naturel négociable net
niveau nombre non normal note notre nous nouveau nouvelle numéro offre opportunité option ordre origine
original oui ouvert pack paire papier parfait part particulier partie partir passage pendant personne peu
peut pièce pied place plage plat plein plus plusieurs poids point pose possible possibilité pratique
premier première près prêt principal privé pro proche produit professionnel projet promo promotion propose
propre proximité public puissance qualité quartier quatre que quelque qui rapide rare récent refait
rendre rénové résidence reste rien rond route rue saisir salle sans santé sec second secteur sécurisé
sécurité semaine sept sérieux service ses seul seulement simple site situation situé six sol solide son
sont sortie sous spacieux spécial stable standing stock style suite super superbe superficie surface
système taille tard temps tête titre titré toujours tous tout toute train tram transport très trois
troisième trop trouve type unique unité urgent usage utile utilisé valable valeur véritable vers version
vide ville visite vite vitesse voir votre vous vrai vue zone
adapté cheminée coller cousin destiné palier plaine séparer triple fini
boucherie cabine carrefour centralisé centralisée chic cimetière cité climatisé coquet
coupé déclaration décoratif décorative électricité expertise fleuri gare intense matériaux matériel
métallisé métallisée ouverture personnel plan port présenter présentons réserver rêve sanitaire
sécuriser vocation commerciale
balise banane bassine bidon bouchon boule bouton boxe brosse cache calendrier carton casier chariot
corde cuve farine ficelle fraise gaine goutte grille lait lame masque patate pomme pompon poudre
poulie poutre prise rail rampe ressort rouleau ruban sable sachet salade sardine seau sirop sucre
support tige tomate traction tresse trousse tube valve vanne
about all available barely beautiful best brand bright call central clean close come complete condition
day delivery excellent family fast free full good great hand high home included just light like little
long low lovely max model modern month more near never nice night not off offer one only original other
over pair perfect piece plus power quality quiet ready road sea set short single size space spacious
student three top two ultra very view warranty week well working year
salam hamza 9rib 9riba bzaf bezzaf mazal mzyan mzyana mezyan n9i n9iya ndif ndifa zwin zwina wa3er chi had hada hadi kayn kayna
fih fiha 7ala hala machi walo ghir daba mli7 mli7a m9ad ba9i ba9a 3la 3ndi mn wla chwiya khdam khdama
حالة جيد جيدة ممتاز ممتازة جميل جميلة رائع رائعة نقي نقية نظيف نظيفة مزيان مزيانة زوين زوينة جدا فرصة
مناسب مناسبة قريب قريبة قرب وسط حي شارع مدينة طابق مساحة متر درهم مليون سنة شهر يوم كامل كاملة اصلي
اصلية جودة عالية نوع موديل ماركة لون مقاس حجم توصيل ضمان اتصال تواصل معلومات مزيد هذا هذه التي الذي كل
غير بدون يوجد توجد تحتوي يحتوي تتكون تتوفر متوفر موقع منطقة اقامة هادئ واجهة محفظ محفظة اول ثاني ثالث
رابع سفلي ارضي بحر شاطئ مدرسة مسجد سوق خاص خاصة عصري عصرية فاخر فاخرة همزة باقي باقية مازال بزاف فيها
حوالي مدارس مصالح مناظر أشغال أطباء مكان جلال جمال
سكنية تجارية إمام فيه عليكم سلام مرحبا الله رقم سكن سكني اقتصادي تجاري عائلي استعمال خدام خدامة قابل تفاوض عرض طول
kit kitt kitte ref réf gen génération edition édition prime orange star master mix live park bell boss back spot
skin flip mega slim lite edge touch premium magic elite duo gear neo fit max nova zoom dual twin
retour remis module contrôle précision protection compte tour demi mâle femelle anti relax hassan
mohamed mohammed said amal tarik mario roma ahmed ali omar karim youssef rachid hamid moulay sidi
ben bir ain hay oued oulad ouled ait derb france italie italy espagne germany allemagne allemande
japon chine turc turquie korea usa europe maghrib kifal apparemment électronique
طريق سيدي عين مولاي عبد أولاد تركيا فرنسا ألمانيا إيطاليا إسبانيا طبيعي طبيعية درجة مواد مرتب متاح
باقة طارق أنثى ذكر منزلي عناية متعدد عجيب عجيبة سحري سحرية حامل
vision silicone multi made mark alpha performance line magique multifonction officiel active pure
system online copie classique cadeau royal coffret casse couple voyage ticket forge racing global
format réglable media tower speed garanti mécanique application article pop intelligent professional
ultimate dream color expert compétence rechargeable flexible acier thermique étape mur secret terre
open chocolat nano extra compatible test universel image national film page projet programme boîte
appareil poche carte
جهاز منتوج منتج سلعة مواد صنع علبة قطعة
bros smash marrant
لديك لديكم آبار
`;
