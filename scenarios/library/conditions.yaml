# The SRD's conditions, as far as they touch saves, attacks, senses and walking. Every scenario has these.
# Adapted from SRD 5.1 and SRD 5.2 by Wizards of the Coast LLC, under CC BY 4.0: see NOTICE.
conditions:
  # Whoever cannot see the other has the worse of an attack, so these two need say nothing of attacks.
  blinded: {states: blind}
  invisible: {states: unseen}
  charmed: {}
  deafened: {states: deaf}
  exhaustion: {}
  frightened: {disadvantage: attacks}
  grappled: {states: immobile}
  incapacitated: {states: incapacitated}
  paralyzed: {states: [incapacitated, immobile, helpless], fails: [str saves, dex saves], advantage: attacks against}
  petrified:
    states: [incapacitated, immobile]
    fails: [str saves, dex saves]
    advantage: attacks against
    resist: all
    immune: poisoned
  poisoned: {disadvantage: attacks}
  prone: {disadvantage: [attacks, far attacks against], advantage: near attacks against}
  restrained: {states: immobile, disadvantage: [attacks, dex saves], advantage: attacks against}
  stunned: {states: [incapacitated, immobile], fails: [str saves, dex saves], advantage: attacks against}
  unconscious: {states: [incapacitated, immobile, helpless], fails: [str saves, dex saves], advantage: attacks against}
