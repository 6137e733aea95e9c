/** What the ready-made deckers and samurai bring to a chase, beside their edition's attributes. The figures are our own. */

const FIELD_KIT = { firstAid: 3, mechanic: 3, medkit: true };

export const SR5_DECKER = {
  ...FIELD_KIT,
  hacking: 6,
  cybercombat: 5,
  electronicWarfare: 5,
  computer: 5,
  navigation: 3,
  // A Hermes Chariot.
  deck: 2,
  deckAttack: 4,
  deckSleaze: 5,
  firewall: 4,
  dataProcessing: 2,
};

export const CLASSIC_DECKER = { ...FIELD_KIT, computer: 6, electronics: 5, deck: 6, jammer: 4 };

export const SAMURAI_KIT = { throwing: 4, grenades: 2, intimidation: 4 };
