' All that a menu can offer: switches, numbers and actions.

ENUM OptionName
  EARLY_TURNS, SWIPE_HOLDS, NOTES_RULES, VARIED_GHOSTS
  TURBO                                ' offered if the game defines it
  STARTING_LEVEL, ENDLESS_LIVES, INVINCIBLE
  GHOST_SWITCH                         ' + ghost
  AUTOPLAY = GHOST_SWITCH + SIXTH + 1
  SHOW_PATTERN                         ' offered if the game defines it
  TURNS_ACTION, VERSUS_ACTION, HAUNT_ACTION, BACK_ACTION
  RESUME_ACTION, SLOW_MOTION, RESTART_ACTION, SKIP_ACTION, QUIT_ACTION
END ENUM

ENUM OptionKind
  SWITCH_KIND, NUMBER_KIND, ACTION_KIND
END ENUM

TYPE Option
  kind AS OptionKind
  label$, help$                        ' a | in the help starts a new line
  key$                                 ' its name in storage, if it is kept between visits
  isOn
  on$, off$                            ' how a switch reads
  value, highest                       ' a number runs from 1, and wraps round
END TYPE

DIM options(EARLY_TURNS TO QUIT_ACTION) AS Option

SUB LoadOptions
  DefineSwitch EARLY_TURNS, TRUE, "EARLY TURNS", _
    "A turn pressed up to a|quarter of a second early|is remembered."
  Keep options(EARLY_TURNS), "earlyTurns"
  DefineSwitch SWIPE_HOLDS, TRUE, "SWIPE HOLDS", "A swipe holds its|direction until the next."
  Keep options(SWIPE_HOLDS), "swipeHolds"
  IF OFFERS_GHOST_OPTIONS THEN
    DefineSwitch VARIED_GHOSTS, FALSE, "GHOSTS", _
      "Varied ghosts flee a new|way in every game, so|patterns do not work."
    NameSettings options(VARIED_GHOSTS), "AS THE ARCADE", "VARIED"
    Keep options(VARIED_GHOSTS), "variedGhosts"
    DefineSwitch NOTES_RULES, FALSE, "NOTES RULES", _
      "Ghosts reverse when fright|ends, not when it begins.|The arcade has this off."
    Keep options(NOTES_RULES), "notesRules"
  END IF
  Define TURNS_ACTION, ACTION_KIND, "TAKE TURNS", _
    "A board each. When you are|caught, the other goes on."
  Define VERSUS_ACTION, ACTION_KIND, "VERSUS", "One of you is a ghost.|A catch changes sides."
  Define HAUNT_ACTION, ACTION_KIND, "BE THE GHOST", _
    "For one: catch the bot,|and keep its score low."
  Define BACK_ACTION, ACTION_KIND, "BACK", "Returns to the title."
END SUB

SUB Define(item, kind, label$, help$)
  options(item).kind = kind
  options(item).label$ = label$
  options(item).help$ = help$
END SUB

SUB DefineSwitch(item, isOn, label$, help$)
  Define item, SWITCH_KIND, label$, help$
  options(item).isOn = isOn
  NameSettings options(item), "OFF", "ON"
END SUB

SUB NameSettings(switch AS Option, off$, on$)
  switch.off$ = off$
  switch.on$ = on$
END SUB

SUB DefineNumber(item, highest, label$, help$)
  Define item, NUMBER_KIND, label$, help$
  options(item).value = 1
  options(item).highest = highest
END SUB

' A switch is stored as 1 for on and -1 for off, since RECALL gives 0 for what was never chosen.
SUB Keep(kept AS Option, key$)
  kept.key$ = key$
  IF RECALL(key$) <> 0 THEN kept.isOn = RECALL(key$) > 0
END SUB

SUB Toggle(chosen AS Option)
  chosen.isOn = NOT chosen.isOn
  IF chosen.key$ = "" THEN EXIT SUB
  IF chosen.isOn THEN STORE chosen.key$, 1 ELSE STORE chosen.key$, -1
END SUB

SUB Adjust(chosen AS Option, change)
  chosen.value = (chosen.value - 1 + change + chosen.highest) MOD chosen.highest + 1
END SUB
