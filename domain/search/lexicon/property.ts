/** Model-written. The columns are described in things.ts. */
export const PROPERTY = {
  apartments: `
apartment, flat? | appartement, appart, apprt, appt, apt, app?, appartment, apart, aprt, appar, apparemment?, apartamento, appartemen, logement? | شقة, شقق | bartma, partma, cho9a, brtma, partama | برطمة, أبارتمان, براطم, برطما, بارطما, برتما, أبرطما
studio, studio flat | studio?, garçonnière | استوديو, ستوديو | stidyo | ستيديو, كارصونيير | apartment
duplex, triplex | duplex, duplexe | دوبلكس | dibliks | ديبليكس | apartment
penthouse | penthouse | بنتهاوس | bentaws | بانتهاوس | apartment
`,
  houses: `
house, home? | maison, maisonnette | منزل, منازل, بيت?, مسكن | dar?, dyour, manzil, dwira | دار?, ديور, دويرة, سكنى
villa | villa | فيلا, فيلات, فلل | vila | فيلة | house
riad | riad, ryad | رياض? | riyad | رياض? | house
chalet, cabin | chalet, bungalow, cabanon | شاليه | chali | شالي | house
building? | immeuble? | عمارة, بناية | 3imara | عمارة
`,
  land: `
land?, plot, building plot | terrain, lot de terrain, parcelle, lotissement?, terre??, fermette, propriété?, lot à bâtir | أرض, أراضي, بقعة, بقع, قطعة أرضية | bo93a, ard, lard, bo9a3 | بقعة أرضية, بقع أرضية
farm? | ferme? | ضيعة, مزرعة | firma | فيرمة
orchard | verger | بستان, بساتين | jnan | جنان
`,
  commercial: `
shop, store? | magasin, local commercial, local?, boutique, magazin, locaux, supérette, épicerie, showroom, mahlaba, laiterie, commerce? | محل, محل تجاري, متجر, دكان, محلات | 7anout, ma7al, magaza, mahal | حانوت, حوانت, ماكازة, مكازة, مكازا, مغازة, محلبة
office? | bureau?, plateau bureau, plateau?? | مكتب?, مكاتب? | biro? | بيرو?
warehouse | entrepôt, dépôt, hangar | مستودع, مخزن | dipo | ديبو, هنكار
garage | garage | مرآب | garaj | كراج
parking space, parking | place de parking | موقف سيارات | barking | باركينغ
coffee shop | café? | مقهى, مقاهي | 9ahwa? | قهوة?
restaurant | restaurant, snack | مطعم, مطاعم | risto, snak | ريسطو, سناك
factory, workshop | usine, atelier | مصنع, معمل, ورشة | wzin, lozin | وزين, لوزين
hotel, guest house | hôtel, auberge, maison d'hôtes | فندق, فنادق, دار ضيافة | otil | أوطيل
business for sale | fonds de commerce, fond commercial, pas de porte | أصل تجاري | sarout ma7al | ساروت محل
pharmacy | pharmacie? | صيدلية | farmasyan |
bakery | boulangerie | مخبزة | |
`,
  flatshares: `
room, bedroom | chambre | غرفة, غرف, غرفة نوم? | bit?, chambra | بيت?, بيوت, شامبرة
flatshare, roommate | colocation, colocataire, coloc | سكن مشترك | kolokasyon | كولوكاسيون
`,
  'holiday-rentals': `
holiday rental, holiday home | location vacances, location saisonnière, location journalière | كراء يومي | kra bnhar | كراء بالنهار
`,
};
