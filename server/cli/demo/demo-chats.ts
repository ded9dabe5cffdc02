/** Conversations of the demo buyer, who writes first; then the two take turns. */
export const DEMO_CHATS: { about: string; lines: string[] }[] = [
  {
    about: 'صالون مغربي من خشب الأرز',
    lines: [
      'السلام عليكم، هل الصالون ما زال متوفرًا؟',
      'وعليكم السلام، نعم ما زال.',
      'هل يمكن أن أراه غدًا بعد العصر؟',
      'مرحبًا، أخبرني عندما تصل إلى الحي.',
    ],
  },
  {
    about: 'Tellaja n9iya b taman mnasib',
    lines: ['Salam, ba9a tellaja?', 'Salam, ah ba9a.', 'Chhal akher taman?'],
  },
  {
    about: 'Lenovo ThinkPad T480, 16 GB',
    lines: [
      'Hello! How long do the batteries last?',
      'About seven hours with both. You are welcome to test it.',
      'Great. Could we meet at Rabat Agdal station on Friday?',
    ],
  },
  {
    about: 'Renault Clio 4 diesel, première main',
    lines: [
      'Bonjour, la Clio est toujours disponible ?',
      'Bonjour, oui. J’ai toutes les factures d’entretien.',
      'Je peux venir avec mon mécanicien samedi matin ?',
      'Bien sûr. 10 h devant le Twin Center, ça vous va ?',
    ],
  },
];
