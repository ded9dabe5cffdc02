import type { DistrictLines } from '../place-rows.ts';

const CENTRE = 'City centre|Centre-ville|وسط المدينة;centre,downtown,ville nouvelle';
const MEDINA = 'Medina|Médina|المدينة القديمة;ancienne médina,old medina,المدينة العتيقة';
const INDUSTRIAL = 'Industrial zone|Zone industrielle|الحي الصناعي;quartier industriel';
const STATION = 'La Gare|المحطة';
const PORT = 'Port|الميناء';

/** Model-written, under the names that people use, which are not always the official ones. */
export const DISTRICT_LINES: DistrictLines = {
  casablanca: `
    ${CENTRE}
    ${MEDINA}
    2 Mars|2 مارس;deux mars
    Aïn Borja|عين برجة
    Aïn Chock|عين الشق;ain chok
    Aïn Diab|عين الذئاب;ain diab extension,عين الدياب
    Aïn Sebaâ|عين السبع;ain sbaa
    Al Fida|الفداء
    Al Madina Al Jadida|المدينة الجديدة
    Al Qods|القدس
    Almaz|ألماز
    Alsace-Lorraine|ألزاس لورين
    Anassi|أناسي
    Anfa|أنفا;anfa supérieur
    Attacharouk|التشارك;tacharouk
    Bachkou|باشكو
    Beauséjour|بوسيجور
    Beausite|بوسيت
    Belvédère|بلفدير
    Ben M’sick|بن مسيك;benmsik,ابن امسيك
    Benjdia|بنجدية;ben ejdia
    Bourgogne|بوركون;bourgogne est,bourgogne ouest
    Bournazel|بورنازيل;bournazil
    Burger|بيرجي
    Californie|كاليفورنيا;california
    Casablanca Finance City|القطب المالي;cfc,casa anfa
    CIL|سيال;hay salam,حي السلام
    Derb Ghallef|درب غلف;derb ghalef
    Derb Omar|درب عمر
    Derb Sultan|درب السلطان;derb soltane
    El Hank|العنق;el manar,el manar el hank
    Ferme Bretonne|فيرم بروطون;ferme bretone,hay arraha,حي الراحة
    Florida|فلوريدا
    Foncière|لافونسيير
    Franceville|فرانس فيل
    Gauthier|غوتيي;gautier,كوتيي
    Habous|الأحباس;الحبوس
    Hay Al Amal|حي الأمل
    Hay Al Baraka|حي البركة;albaraka
    Hay Al Falah|حي الفلاح;alfalah
    Hay Al Massira|حي المسيرة;almassira
    Hay Hassani|الحي الحسني
    Hay Inara|حي الإنارة
    Hay M’barka|حي مباركة
    Hay Mohammadi|الحي المحمدي
    Hay Moulay Rachid|حي مولاي رشيد;zone industrielle moulay rachid
    Hay Sadri|حي السدري
    Hay Tarik|حي طارق
    Hay Zoubir|حي الزبير;hay zobir
    Hermitage|لارميطاج
    La Gironde|لاجيروند
    Laymoune|الليمون;laimoune,hay laymouna
    Les Camps|ليكان
    Les Hôpitaux|حي المستشفيات;quartier des hôpitaux
    Les Princesses|الأميرات
    Lissasfa|ليساسفة
    Longchamps|لونشان;hay al hanaa,حي الهناء
    Lusitania|لوزيتانيا
    Maârif|المعاريف;maarif extension,m3arif,المعارف
    Mandarona|ماندرونا
    Marina|مارينا;casablanca marina
    Mers Sultan|مرس السلطان
    Nassim|النسيم
    Oasis|الوازيس;oasis sud,لوازيس
    Oulfa|الألفة;el oulfa,الولفة
    Palmier|النخيل;palmiers,بالميي
    Plateau|البطحاء;al batha
    Polo|بولو
    Racine|راسين;racine extension
    Riviera|ريفييرا
    Roches Noires|الصخور السوداء;روش نوار
    Route d’Azemmour|طريق أزمور
    Route d’El Jadida|طريق الجديدة
    Salmia|السالمية
    Sbata|سباتة
    Sidi Belyout|سيدي بليوط
    Sidi Bernoussi|سيدي البرنوصي;bernoussi,البرنوصي
    Sidi Maârouf|سيدي معروف
    Sidi Moumen|سيدي مومن
    Sidi Othmane|سيدي عثمان
    Sour Jdid|السور الجديد
    Tantonville|طانطونفيل
    Triangle d’Or|المثلث الذهبي
    Val Fleuri|فال فلوري;val fleury
    ${STATION}
    ${PORT}
    ${INDUSTRIAL}`,
  rabat: `
    ${MEDINA}
    Agdal|أكدال;haut agdal,bas agdal
    Akkari|العكاري
    Aviation|الطيران;mabella,مابيلا
    Diour Jamaa|ديور الجامع
    Guich Oudaya|كيش الوداية
    Hassan|حسان;centre ville,hassan centre ville,centre,وسط المدينة
    Hay El Fath|حي الفتح
    Hay Nahda|حي النهضة
    Hay Riad|حي الرياض;riyad,ryad
    L’Océan|المحيط
    Les Ambassadeurs|السفراء
    Les Orangers|الليمون
    Oudayas|الأوداية
    Souissi|السويسي
    Takaddoum|التقدم
    Yacoub El Mansour|يعقوب المنصور
    Youssoufia|اليوسفية`,
  marrakech: `
    ${MEDINA}
    Agdal|أكدال
    Amerchich|أمرشيش
    Azli|أزلي
    Bab Doukkala|باب دكالة
    Daoudiate|الداوديات
    Guéliz|جليز;كيليز,centre ville,centre
    Hay Charaf|حي الشرف
    Hay Hassani|الحي الحسني
    Hay Mohammadi|الحي المحمدي
    Hivernage|الحي الشتوي;ليفيرناج
    Izdihar|الازدهار
    Mabrouka|مبروكة
    Majorelle|ماجوريل
    Massira|المسيرة
    M’hamid|المحاميد
    Palmeraie|النخيل
    Route de Casablanca|طريق الدار البيضاء
    Route de Fès|طريق فاس
    Route de l’Ourika|طريق أوريكة
    Route de Safi|طريق آسفي
    Semlalia|السملالية
    Sidi Ghanem|سيدي غانم
    Sidi Youssef Ben Ali|سيدي يوسف بن علي;syba
    Targa|تاركة
    Victor Hugo|فيكتور هيغو`,
  tanger: `
    ${CENTRE}
    ${MEDINA}
    Achakar|أشقار
    Ahlan|أهلا;ahlane
    Aouama|العوامة
    Beni Makada|بني مكادة
    Boubana|بوبانة;golf,du golf
    Boukhalef|بوخالف
    Branes|البرانص
    Californie|كاليفورنيا
    Castilla|كاستيا
    Charf|الشرف
    Drissia|الإدريسية
    Gzenaya|اكزناية
    Iberia|إيبيريا;ibérie
    Jbel Kbir|الجبل الكبير;vieille montagne
    La Plage|الشاطئ;de la plage,corniche,playa
    Malabata|مالاباطا
    Manar|المنار
    Marjane|مرجان
    Marshan|مرشان;marchan
    Mesnana|مسنانة
    Moghogha|مغوغة
    Mozart|موزار
    Nejma|النجمة
    Quartier administratif|الحي الإداري
    Souani|السواني
    Tanger City Center|طنجة سيتي سنتر
    Tanja Balia|طنجة البالية
    Val Fleuri|فال فلوري;bel air,bel air val fleuri
    Ziaten|الزياتن
    ${PORT}
    ${INDUSTRIAL}`,
  fes: `
    ${CENTRE}
    ${MEDINA},fès el bali,فاس البالي
    Agdal|أكدال
    Aïn Chkef|عين الشقف;route ain chkef
    Aïn Kadous|عين قادوس
    Atlas|الأطلس
    Batha|البطحاء
    Bensouda|بنسودة
    Champ de Course|ملعب الخيل
    Doukkarat|الدكارات
    Fès Jdid|فاس الجديد
    Hay Saâda|حي السعادة
    Mont Fleuri|مونفلوري
    Narjiss|النرجس;narjis
    Oued Fès|واد فاس
    Route d’Imouzzer|طريق إيموزار
    Route de Sefrou|طريق صفرو
    Saïss|سايس
    Zouagha|زواغة`,
  agadir: `
    ${CENTRE}
    Adrar|أدرار
    Al Houda|الهدى
    Anza|أنزا
    Bensergao|بنسركاو
    Charaf|الشرف
    Founty|فونتي;sonaba,صونابا
    Hay Dakhla|حي الداخلة;cité dakhla
    Hay Mohammadi|الحي المحمدي
    Hay Salam|حي السلام
    Illigh|إليغ
    Les Amicales|الوداديات
    Marina|مارينا
    Talborjt|تالبرجت
    Tikiouine|تيكوين
    Tilila|تيليلا
    ${PORT}
    ${INDUSTRIAL}`,
  meknes: `
    ${MEDINA}
    Al Bassatine|البساتين
    Belle Vue|المنظر الجميل
    Borj Moulay Omar|برج مولاي عمر
    Hamria|حمرية;centre ville,ville nouvelle,centre
    Kamilia|كاميليا
    Mansour|المنصور
    Marjane|مرجان
    Ouislane|ويسلان
    Plaisance|بليزانس
    Sidi Bouzekri|سيدي بوزكري
    Toulal|تولال
    Zitoune|الزيتون`,
  sale: `
    ${MEDINA}
    Bettana|بطانة
    Hay Chemaou|حي شماعو
    Hay Inbiaat|حي الانبعاث
    Hay Karima|حي كريمة
    Hay Rahma|حي الرحمة
    Hay Salam|حي السلام
    Hssaine|احصين
    Kariat Oulad Moussa|قرية أولاد موسى
    Laayayda|العيايدة
    Marina|مارينا;bab al bahr
    Saïd Hajji|سعيد حجي
    Sidi Moussa|سيدي موسى
    Tabriquet|تابريكت`,
  oujda: `
    ${CENTRE}
    ${MEDINA}
    Al Qods|القدس
    Hay Al Andalous|حي الأندلس
    Hay Al Hikma|حي الحكمة
    Hay El Fath|حي الفتح
    Hay Ennasr|حي النصر
    Hay Salam|حي السلام
    Lazaret|لازاري
    Sidi Yahya|سيدي يحيى`,
  kenitra: `
    ${CENTRE}
    Bir Rami|بئر الرامي
    Haddada|الحدادة
    Ismaïlia|الإسماعيلية
    Khabazat|الخبازات
    La Ville Haute|المدينة العليا
    Maâmora|معمورة
    Maghreb Arabi|المغرب العربي
    Mimosas|ميموزا
    Ouled Oujih|أولاد أوجيه
    Saknia|الساكنية
    Val Fleuri|فال فلوري
    ${STATION}`,
  tetouan: `
    ${CENTRE},ensanche
    ${MEDINA}
    Boujarah|بوجراح
    Coelma|كويلمة
    Jbel Dersa|جبل درسة
    Mhannech|المحنش
    Safir|السفير
    Saniat Rmel|سانية الرمل
    Touabel|الطوابل
    Touilaa|الطويلع
    Wilaya|الولاية`,
  temara: `
    ${CENTRE}
    Al Wifak|الوفاق;wifaq
    Guich Oudaya|كيش الوداية
    Hay Al Andalous|حي الأندلس
    Hay Nahda|حي النهضة
    Maghreb Arabi|المغرب العربي
    Massira|المسيرة
    Oulad Mtaa|أولاد مطاع`,
  mohammedia: `
    ${CENTRE}
    Al Alia|العالية
    Al Wafa|الوفاء
    Hassania|الحسنية
    Kasbah|القصبة
    La Siesta|لاسييستا
    Mannesmann|مانسمان
    Monica|مونيكا
    Parc|الحديقة
    Riad Salam|رياض السلام
    ${STATION}`,
  'el-jadida': `
    ${CENTRE}
    Cité portugaise|الحي البرتغالي
    Hay Essaâda|حي السعادة
    Hay Matar|حي المطار
    Hay Salam|حي السلام
    Najd|النجد
    Plateau|البلاطو
    Sidi Moussa|سيدي موسى`,
  safi: `
    ${CENTRE}
    ${MEDINA}
    Azib Derai|عزيب الدرعي
    Biada|بياضة
    Hay Anas|حي أنس
    Jrifat|الجريفات
    Kaouki|كاوكي
    Plateau|البلاطو
    Sania|السانية`,
  'beni-mellal': `
    ${CENTRE}
    ${MEDINA}
    Hay Al Atlas|حي الأطلس
    Ouled Ayad|أولاد عياد
    Ouled Hamdane|أولاد حمدان
    Riad Salam|رياض السلام
    Takaddoum|التقدم`,
  nador: `
    ${CENTRE}
    Hay Al Matar|حي المطار
    Laari Cheikh|لعري الشيخ
    Ouled Boutayeb|أولاد بوطيب
    Ouled Mimoun|أولاد ميمون`,
  khouribga: `
    ${CENTRE}
    Al Qods|القدس
    Hay Al Massira|حي المسيرة
    Hay El Fath|حي الفتح
    Zitouna|الزيتونة`,
  laayoune: `
    ${CENTRE}
    Al Qods|القدس
    Al Wifak|الوفاق
    Hay Al Aouda|حي العودة
    Hay Maatallah|حي معطى الله
    Madinat Al Wahda|مدينة الوحدة`,
};
