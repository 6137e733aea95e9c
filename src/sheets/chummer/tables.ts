/**
 * What the import does with each kind of thing on a Chummer5a sheet: it is counted into the figures, named under
 * "Check these", or of no bearing on any roll that Wheelman makes. What is in no row is named.
 * When Wheelman gains a roll, the rows of no bearing need another look.
 */
import { decisions } from '../decisions.ts';

/** By `improvementttype`. One that is aimed at a skill which Wheelman never rolls is of no bearing, whatever its row. */
export const IMPROVEMENTS = decisions({
  named: `
    Surprise; CMThreshold; CMSharedThresholdOffset; CMOverflow; IgnoreCMPenalty*; MatrixInitiative*; PhysicalLimit;
    LimitModifier; MentalLimit; SocialLimit; LivingPersona*; Overclocker; ActionDicePool; WeaponRangeModifier;
    WeaponSpecificRange; SwapSkill*; SkillSpecialization; SkillExpertise; DisableSpecializationEffects; SkillDisable;
    SkillGroupDisable; BlockSkill*Default; AllowSkillDefault; RemoveSkill*DefaultPenalty; ReflexRecorderOptimization;
    ArmorEncumbrancePenalty; WalkSpeed; RunSpeed; WalkMultiplier*; RunMultiplier*; ThrowRange*; ThrowSTR;
    SpellResistance; *SpellResist; *IllusionResist; SpellDicePool; SpellCategoryDrain; SpellCategoryDamage; SpellDescriptor*; DrainValue;
    Limit*Category; BlockSpellDescriptor`,
  counted: `
    Attribute; Attributelevel; ReplaceAttribute; Seeker; Armor; ElectricityArmor; Dodge; DamageResistance; Composure;
    CMThresholdOffset; PhysicalCM; StunCM; Initiative; InitiativeDice; InitiativeDiceAdd; EdgeUse; Smartlink; Skill;
    SkillBase; SkillLevel; SkillGroup; SkillGroupBase; SkillGroupLevel; SkillCategory; SkillAttribute;
    SkillLinkedAttribute; Activesoft; Skillwire; Hardwire; WeaponAccuracy; WeaponSkillAccuracy; WeaponCategoryAccuracy;
    WeaponCategoryDice; WeaponCategoryDV; WeaponCategoryAP; WeaponSpecificAccuracy; WeaponSpecificDice;
    WeaponSpecificDV; WeaponSpecificAP; SpellCategory; DrainResistance`,
  noBearing: `
    *Cost; *CostMultiplier; *CostMinimum; *EssCost*; *EssMultiplier*; Essence*; Nuyen*; *Contact*; Toxin*; Pathogen*;
    *Addiction*; *Recovery; Spell; SpellLimit; SpellKarma*; *Spirit*; *Sprite*; Fading*; AdeptPower*; *Metamagic*; Echo; Art; Tradition;
    ComplexForm*; CritterPower*; Paragon; Astral*; Free*; Special*; SpecificQuality; Gear; Weapon; Text; Restricted*;
    Notoriety; Fame; PublicAwareness; StreetCred*; MadeMan; Erased; ExCon; TrustFund; FriendsInHighPlaces; BlackMarket*;
    DealerConnection; Availability; Concealability; PrototypeTranshuman; Adapsin; SoftWeave; AddLimb; Ambidextrous;
    MetageneticLimit; NativeLanguageLimit; Memory; JudgeIntentions*; LiftAndCarry; *Resist;
    FireArmor; ColdArmor; AcidArmor; FallingArmor; Unarmed*; *Reach; Sprint*; MartialArt; Skillsoft;
    SkillsoftAccess; SkillSpecializationOption; BlockSkill*Specializations; Disable*ware*`,
});

/** How a named improvement is put, where its type is no plain English. */
export const IMPROVEMENT_WORDS: ReadonlyMap<string, string> = new Map([
  ['LimitModifier', 'limit'],
  ['Dodge', 'defense'],
  ['SpellCategory', 'spells:'],
  ['DrainValue', 'Drain'],
  ['ThrowSTR', 'Strength for throwing'],
  ['CMThreshold', 'boxes for each wound penalty'],
  ['CMThresholdOffset', 'boxes without a wound penalty'],
  ['CMOverflow', 'overflow boxes'],
  ['PhysicalCM', 'Physical boxes'],
  ['StunCM', 'Stun boxes'],
]);

/** A limit that is raised only for these is that of no roll here. */
export const OTHER_LIMITS =
  /^(?!.*(sneak|stealth)).*(hearing|sound|performance|locks|climb|jump|knowledge|language|visible)/i;

/** The grenades that burst. Each is thrown as a high-explosive one. */
export const EXPLOSIVE_GRENADE = /^Grenade: (High Explosive|Fragmentation|Offensive|Defensive)/i;

/** The figures that the sheet gives an accessory are counted, unless it is named here. */
export const ACCESSORIES = decisions({
  named: `
    Bipod*; *Tripod*; Gyro Mount*; Smart Firing Platform; Imaging Scope*; Improved Range Finder; Airburst Link;
    Flashlight*; Stock Removal; Red Dot Sight; Periscope`,
  counted: `
    Smartgun System*; Laser Sight*; Holographic Sight; Personalized Grip; Trigger Removal; Long Barrel; Sawed Off*;
    Gas-Vent*; Electronic Firing; Folding Stock*; Stock; Shock Pad*; Foregrip; Hip Pad*; Underbarrel Weight;
    Special Modification*`,
  noBearing: `
    *Holster*; *Silencer*; Sound Suppressor; *Clip*; *Magazine*; *Mag; Speed Loader*; Belt-Feed*; Ammo Skip; Sling;
    Custom Look; Chameleon Coating*; Cyberimplanted; Easy Breakdown*; Gecko Grip*; Melee Hardening; *Bayonet; Vintage;
    Survival Knife*; Weapon Personality; Weapon Commlink; Guncam; Tracker; Hidden Gun Arm Slide; Advanced Safety*;
    *Components; Slide Mount; Metahuman Adaptation`,
});

/** The changes that the sheet gives a mod to a rating or the monitor are counted, whatever its row. */
export const VEHICLE_MODS = decisions({
  named: `
    Gyro-Stabilization; Run-Flat Tires; Smart Tires; Chameleon Coating; Signature*; Zapper Strip; Tracking Strip;
    Ram Plate; Rigger Cocoon; Passenger Protection*; Personal Armor; Special Armor*; Gun Port; ECM;
    Missile Defense*; Rocket Booster; Secondary Propulsion*; Gecko*; Searchlight; Spotlight*`,
  counted: `
    Handling*; Speed (Drone); Speed Enhancement; Speed Downgrade*; Acceleration*; Armor*; Body Downgrade*; Sensor*;
    Single Sensor*; Pilot Enhancement; Pilot Program*; Off-Road*; Racing Tires; Immobile*; Fragile*; *Drone Arm;
    *Drone Leg; Tracked Propulsion; *Horseman*Pod; Smoke Projector*; Oil Slick*; Road Strip Ejector; Spike Strip`,
  noBearing: `
    Anti-Theft*; *Valkyrie Module; Extra Entry*; GridLink*; Increased Seating; Metahuman Adjustment; Morphing License*;
    Realistic Features*; Smuggling*; Spoof Chips; Vehicle Tag Eraser; Rigger Interface; *Weapon Mount*; *Drone Rack*;
    Amenities*; Improved Economy; Multifuel Engine; SunCell; Life Support; Enviroseal; Winch*; Workshop; Satellite Link;
    Retrans Unit; Interior Cameras; Enhanced Image Screens; Yerz*; *Light*bar; Siren; Speakers; Manual*`,
});

/** The Armor that the sheet gives a mod is counted, whatever its row. */
export const ARMOR_MODS = decisions({
  named: 'Ruthenium*; Thermal Damping',
  counted: 'Gel Packs; (Synth)Leather; Custom Fit (Stack); Nonconductivity',
  noBearing: `
    AR Fashion; Auto-Injector; Chemical*; Concealability; Concealed Pocket; Custom Fit; Drag Handle; Electrochromic*;
    Faraday Pocket; Fire Resistance; Gear Access; Insulation; Liner*; Micro-Hardpoint; Newest Model; Parachute*;
    Personal Drone Rack; Pulse Weave; Shock Weave; Shock Frills; YNT Softweave*`,
});

/** Qualities, powers and implants. One that is in no row is judged by its improvements, if the save has any for it. */
export const TRAITS = decisions({
  named: `
    Steely Eyed Wheelman; Subtle Pilot; Gearhead; Speed Demon; Dealer of Death; Daredevil; Gremlins; Bad Luck; Guts;
    Acrobatic Defender; Agile Defender; Too Pretty To Hit; Perceptive Defender; Sharpshooter; Strive For Perfection;
    Tetrachromatic Vision; Adrenaline*; Attribute Boost*; Berserker; Combat Paralysis; Danger Sense; Motion Sense; Blind;
    Cyclopean Eye; Albinism*; Infirm; Battle Hardened; Big Baby; Perfect Time; Platelet Factories; Pain Editor;
    Control Rig Booster; Customized Agility; Enhanced Agility; Cyberlimb Optimization; Vision Magnification;
    Radar Sensor; Tremor Reducer; Low Pain Tolerance; Motion Sickness; Simsense Vertigo;
    Focused Concentration; Lack of Focus; Spirit Affinity; Spirit Bane; Spirit Whisperer;
    Dedicated*; Spectral Warden; Witness My Hate; Codeslinger; Codeblock;
    Resonant Stream*; Data Anomaly; Decaying Dissonance; Better on the Net*; Uneducated;
    Juryrigger; First Impression; Commanding Voice`,
  counted: `
    Control Rig; Smartlink; Low-Light*; Thermographic*; Flare Compensation; Ultrasound Sensor; Improved Sense*;
    Combat Sense; Improved Reflexes; Improved Ability*; Improved Physical*; Enhanced Accuracy*; High Pain Tolerance;
    Pain Resistance; Wired Reflexes; Reaction Enhancers; Synaptic Booster; Muscle*; Bone*; Orthoskin; Dermal*; Armor;
    Hawk Eye; Reflex Recorder; Skillwires; *Hardwires; Obvious*; Synthetic*; *Strength; Exceptional Attribute*;
    Impaired Attribute*; Genetic Optimization*; Cerebral Booster; Cerebellum Booster; Custom*Gun;
    Magician; Mystic Adept; Aspected*; Technomancer; Mentor Spirit; *Medkit; Cool Resolve; Computer Illiterate`,
  noBearing: `
    Adept; Explorer; Enchanter; Astral*; Apt Pupil; Charlatan; Cloak; Code of Honor*; Reverberant; Electronic Witness;
    Spirit Claw; Spirit Ram;
    SINner*; *Addict*; Allergy*; Phobia*; Prejudiced*; Favored*; Poor Self Control*; Dependent*; Insomnia*; Pacifist*;
    Creature of Comfort*; Distinctive Style; Signature; Wanted; Vendetta; Records on File; Big Regret; Bad Rep;
    Day Job*; In Debt*; Paranoia; Bi-Polar; Social Stress; Alibi; Faceless; Alpha Junkie; Designated Omega; Antipathy;
    Cynic; Impassive; Dishevelled; Basement Dweller; Did You Just Call Me Dumb?; Consummate Professional; Common Sense;
    Good Looking*; Privileged*; Watch the Suit; One Born Every Minute; No Man Left Behind; Le*roy*;
    Pie Iesu*; Incomplete Deprogramming; Superhuman Psychosis; Too Much Data; Information Auctioneer; Analytical Mind;
    Speed Reading; Linguistics; Bilingual; Barrens Rat; Animal Empathy; Critter Spook;
    Ambidextrous; Rapid Draw; Killing Hands; Hang Time; Wall Running; Light Body; Light Touch; Stillness;
    Traceless Walk; Sustenance; Demara; Kinesics; Voice Control; Ventriloquism;
    Facial Sculpt; *tin Control; Melanin Control; Enthralling*; Nimble Fingers; Eidetic*; Master Archer; *Hair; Neoteny;
    Nocturnal; Cold-Blooded; Symbiosis; Glamour; Bioluminescence; Striking Skin*; Scales; Setae; Third Eye; Fangs*;
    *Tail*; *Horns; Natural Venom*; Vomeronasal Organ; Keen-Eared; Broadened Auditory*; Deaf; Reduced Sense (Taste);
    Balance Receptor; Cybereyes*; Cyberears; Image Link; Sound Link; Select Sound Filter; Increased Hearing*; Audio*;
    Damper; Olfactory*; Microscopic Lenses; Vision Enhancement; Perfect Eyes; Nictitating*; Datajack*; Antennae;
    Internal Router; Visualizer; Biomonitor; Cyberfinger*; Modular Connector*; Bulk Modification*; *Claws*; Spurs;
    Shock Hand; *Smuggling*; Auto Injector; *Gland*; *Biosculpting*; Sleep Regulator; Clean Metabolism;
    Lactose*; Low Oxygen*; Thickened Digestive*; Gastric*; Sensitive Skin; Tactile*; Solus; Narco`,
});
