import type { DistrictLines, PlaceRow } from '../place-rows.ts';

/** Model-written. The seats of the governorates first. Coordinates are good to a few km. */
export const PLACE_ROWS: PlaceRow[] = [
  ['Tunis|تونس', 36.81, 10.18, 'تونس العاصمة,tounes'],
  ['Sfax|صفاقس', 34.74, 10.76, 'safaqis'],
  ['Sousse|سوسة', 35.83, 10.64, 'soussa'],
  ['Ariana|أريانة', 36.86, 10.19, 'l’ariana'],
  ['Ben Arous|بن عروس', 36.75, 10.22],
  ['Nabeul|نابل', 36.45, 10.74],
  ['Bizerte|بنزرت', 37.27, 9.87, 'benzart'],
  ['Kairouan|القيروان', 35.68, 10.1],
  ['Gabes|Gabès|قابس', 33.88, 10.1],
  ['Monastir|المنستير', 35.77, 10.83, 'mestir'],
  ['Manouba|La Manouba|منوبة', 36.81, 10.1],
  ['Gafsa|قفصة', 34.43, 8.78],
  ['Mahdia|المهدية', 35.5, 11.06],
  ['Medenine|Médenine|مدنين', 33.35, 10.5],
  ['Kasserine|القصرين', 35.17, 8.84],
  ['Beja|Béja|باجة', 36.73, 9.18],
  ['Jendouba|جندوبة', 36.5, 8.78],
  ['El Kef|Le Kef|الكاف', 36.17, 8.7],
  ['Sidi Bouzid|سيدي بوزيد', 35.04, 9.49],
  ['Tataouine|تطاوين', 32.93, 10.45],
  ['Tozeur|توزر', 33.92, 8.13],
  ['Kebili|Kébili|قبلي', 33.7, 8.97],
  ['Siliana|سليانة', 36.08, 9.37],
  ['Zaghouan|زغوان', 36.4, 10.14],
  ['La Marsa|المرسى', 36.88, 10.32, 'marsa'],
  ['Hammamet|الحمامات', 36.4, 10.61],
  ['Djerba|جربة', 33.88, 10.86, 'jerba,houmt souk,حومة السوق'],
  ['Zarzis|جرجيس', 33.5, 11.11],
  ['La Soukra|سكرة', 36.88, 10.25, 'soukra'],
  ['El Mourouj|المروج', 36.73, 10.21],
  ['Akouda|أكودة', 35.87, 10.57],
  ['Ain Draham|Aïn Draham|عين دراهم', 36.78, 8.69],
  ['Ben Gardane|بن قردان', 33.14, 11.22, 'ben guerdane'],
  ['Bou Salem|بوسالم', 36.61, 8.97],
  ['Carthage|قرطاج', 36.85, 10.33],
  ['Chebba|الشابة', 35.24, 11.12],
  ['Douz|دوز', 33.46, 9.02],
  ['El Fahs|الفحص', 36.37, 9.91],
  ['El Hamma|الحامة', 33.89, 9.8],
  ['El Jem|الجم', 35.3, 10.71, 'el djem'],
  ['Enfidha|النفيضة', 36.14, 10.38],
  ['Ettadhamen|التضامن', 36.84, 10.1],
  ['Ezzahra|الزهراء', 36.74, 10.31],
  ['Fouchana|فوشانة', 36.7, 10.17],
  ['Grombalia|قرمبالية', 36.6, 10.5],
  ['Hammam Lif|حمام الأنف', 36.73, 10.34],
  ['Hammam Sousse|حمام سوسة', 35.86, 10.6],
  ['Jemmal|جمال', 35.62, 10.76],
  ['Kalaa Kebira|Kalâa Kebira|القلعة الكبرى', 35.87, 10.53],
  ['Kelibia|Kélibia|قليبية', 36.85, 11.09],
  ['Kerkennah|قرقنة', 34.71, 11.17],
  ['Korba|قربة', 36.58, 10.86],
  ['Ksar Hellal|قصر هلال', 35.65, 10.89],
  ['La Goulette|حلق الوادي', 36.82, 10.31],
  ['Le Bardo|باردو', 36.81, 10.14, 'bardo'],
  ['Le Kram|الكرم', 36.83, 10.32, 'kram'],
  ['Makthar|مكثر', 35.86, 9.2],
  ['Mateur|ماطر', 37.04, 9.67],
  ['Medjez El Bab|مجاز الباب', 36.65, 9.61],
  ['Megrine|Mégrine|مقرين', 36.77, 10.23],
  ['Menzel Bourguiba|منزل بورقيبة', 37.15, 9.79],
  ['Menzel Temime|منزل تميم', 36.78, 10.99],
  ['Metlaoui|Métlaoui|المتلوي', 34.32, 8.4],
  ['Midoun|ميدون', 33.81, 10.99],
  ['Moknine|المكنين', 35.63, 10.9],
  ['Mornag|مرناق', 36.68, 10.29],
  ['M’saken|مساكن', 35.73, 10.58],
  ['Nefta|نفطة', 33.87, 7.88],
  ['Oued Ellil|وادي الليل', 36.83, 10.04],
  ['Rades|Radès|رادس', 36.77, 10.28],
  ['Raoued|رواد', 36.95, 10.19],
  ['Ras Jebel|رأس الجبل', 37.21, 10.12],
  ['Regueb|الرقاب', 34.86, 9.79],
  ['Sbeitla|Sbeïtla|سبيطلة', 35.23, 9.13],
  ['Sidi Bou Said|Sidi Bou Saïd|سيدي بوسعيد', 36.87, 10.34],
  ['Soliman|سليمان', 36.7, 10.49],
  ['Tabarka|طبرقة', 36.95, 8.76],
  ['Tebourba|طبربة', 36.83, 9.84],
  ['Testour|تستور', 36.55, 9.44],
];

/** Model-written. */
export const DISTRICT_LINES: DistrictLines = {
  tunis: `
    City centre|Centre-ville|وسط المدينة
    Medina|Médina|المدينة العتيقة
    Lac 1|البحيرة 1;berges du lac
    Lac 2|البحيرة 2
    El Menzah|المنزه
    El Manar|المنار
    Mutuelleville|ميتوال فيل
    Lafayette|لافايات
    Montplaisir|مونبليزير
    Centre Urbain Nord|المركز العمراني الشمالي
    Cité El Khadra|حي الخضراء
    L’Aouina|العوينة
    Aïn Zaghouan|عين زغوان
    El Omrane|العمران
    Bab Souika|باب سويقة
    El Ouardia|الوردية
    El Kabaria|الكبارية
    Ezzouhour|الزهور
    Sidi Hassine|سيدي حسين`,
  ariana: `
    Ennasr|النصر;cité ennasr
    Borj Louzir|برج الوزير
    El Ghazala|الغزالة
    Riadh Andalous|رياض الأندلس`,
  sousse: `
    Medina|Médina|المدينة العتيقة
    Sahloul|سهلول
    Khezama|خزامة
    Bouhsina|بوحسينة
    Jawhara|جوهرة
    Cité Riadh|حي الرياض`,
  sfax: `
    Medina|Médina|المدينة العتيقة
    Sfax El Jadida|صفاقس الجديدة
    Sakiet Ezzit|ساقية الزيت
    Sakiet Eddaïer|ساقية الدائر
    Route de Tunis|طريق تونس
    Route de Gremda|طريق قرمدة
    Route El Aïn|طريق العين`,
};
