/**
 * What the import does with each kind of thing in SRCharacter.json: it is counted, named under "Check these", or of no
 * bearing on any roll that Wheelman makes. What is in no row is named.
 */
import { decisions } from '../decisions.ts';

/** By `id`. Those that are counted are in the tables of `ratings.ts` and `crew.ts`. */
export const VEHICLE_MODS = decisions({
  named: 'engine-customization; nitrous*; *-mount-*point; pintle-mount; ring-mount; turret-*; *armor*; roll-bars',
  noBearing: `
    rigger-adaptation; datajack-port; gridlink-power; suncell-power; adjusted-controls; secondary-controls; enviroseal;
    life-support; ammo-bins; electronics-port; anti-theft-system; drone-rack; external-cargo-mounts; mechanical-arm;
    medical-clinic; seat-*; valkyrie-module; winch; living-amenities-*; rc-encryption-module; retransmission-unit`,
});

/** The free text of a gun's `Accessories`. Any that states its recoil compensation is counted too. */
export const ACCESSORIES = decisions({
  named: '*double*recoil*; *scope*; *bipod*; *tripod*',
  counted: 'smartlink*; smartgun*; *internal smartlink*; *laser sight*',
  noBearing: `
    none; -; *stainless*; *finish*; *slide; two-tone; can't take*; *silencer*; *suppressor*; threaded barrel; caseless;
    revolver loading; *holster*; * designed`,
});

/** Edges, flaws, adept powers and implants. The bonuses to attributes that the file adds up are always counted. */
export const TRAITS = decisions({
  named: `
    Aptitude*; Home Ground; Adrenaline Surge; *Pain*; Lightning Reflexes; Night*; Toughness; Will to Live; Perceptive;
    Daredevil; Vehicle Empathy; Incompetence*; Blind; Color Blind; *plegic; Combat Paralysis; Oblivious; Sea*; *Karma;
    Simsense Vertigo; Gremlins; Combat Sense*; Improved Abil*; Enhanced Articulation; Reflex Rec*; Damage Comp*;
    Skillwire*; Trauma*; Platelet*; Tactical*; *Low*Light*; *Thermo*; *Magnif*; *Range*find*;
    Focused Concentration; Magic Resistance; Spirit*; Codeslinger; Codeblock; Cracker; Choker; Computer Illiterate;
    Uncouth; CybDeck*`,
  counted:
    'Vehicle C*Rig*; *Datajack*; Smartlink*; CyGun*; Bonus Attribute Point; Exceptional Attribute; *Remote*Deck*',
  noBearing: `
    Double Jointed; Natural*; Quick Healer; Resistance to*; Water Sprite; Bravery; *Education; Common Sense; Perfect Time;
    Photographic Memory; Sense of Direction; Spike Resistance; Animal Empathy; Blandness; Connected; Extra*; Friend*;
    Good*; Human-Looking; Astral*; Poor Link;
    Pirate Family; *Illiterate; Allergy*; Bio-Rejection; Borrowed Time; Deaf; Infirm; Sensitive*; Weak Immune System;
    Amnesia; Combat Monster; Compulsive; Flashbacks; Impulsive; *Pacifist; Phobia*; Uneducated; Vindictive; Bad Rep*;
    Braggart; Dark Secret; Day Job; Dependent; Distinctive Style; Elf Poser; Hung Out to Dry; Liar; Ugly*;
    Jack Itch; Scorched; Cranial Bomb; Hunted; Mysterious Cyberware; Police Record; *Chipjack*; *Memory*; *Radio*;
    *Phone*; *Display Link*; *Image Link*; *Spur*; *Razor*; Killing Hands*`,
});
