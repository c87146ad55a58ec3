' The player's options, and the page on which they are chosen.

' A game may add its own after these, from AddGameOptions.
ENUM OptionName
  EARLY_TURNS, SWIPE_HOLDS, NOTES_RULES
END ENUM
CONST MOST_OPTIONS = 12
CONST FIRST_OPTION_ROW = 11, HELP_ROW = 23

TYPE Option
  key$                                 ' its name in storage
  label$, help$                        ' a | in the help starts a new line
  isOn
END TYPE

DIM options(MOST_OPTIONS - 1) AS Option, optionCount
DIM cursor                             ' an option, or optionCount for BACK

SUB LoadOptions
  AddOption "earlyTurns", TRUE, "EARLY TURNS", _
    "A turn pressed up to a|quarter of a second early|is remembered."
  AddOption "swipeHolds", TRUE, "SWIPE HOLDS", "A swipe holds its|direction until the next."
  AddGameOptions
END SUB

' Stored as 1 for on and -1 for off, since RECALL gives 0 for what was never chosen.
SUB AddOption(key$, isOnByDefault, label$, help$)
  DIM added AS Option
  added.key$ = key$: added.label$ = label$: added.help$ = help$
  added.isOn = isOnByDefault
  IF RECALL(key$) <> 0 THEN added.isOn = RECALL(key$) > 0
  options(optionCount) = added
  INC optionCount
END SUB

SUB Toggle(chosen AS Option)
  chosen.isOn = NOT chosen.isOn
  IF chosen.isOn THEN STORE chosen.key$, 1 ELSE STORE chosen.key$, -1
END SUB

SUB OpenOptions
  EnterPhase AT_OPTIONS
  cursor = 0
  DrawOptions
END SUB

SUB RunOptions
  IF pressed = 0 THEN EXIT SUB
  DIM isChosen = pressed AND (BUTTON_LEFT OR BUTTON_RIGHT OR BUTTON_A)
  IF pressed AND BUTTON_UP THEN DEC cursor
  IF pressed AND BUTTON_DOWN THEN cursor = MIN(cursor + 1, optionCount)
  StartSound MENU_SOUND
  IF cursor < 0 OR (pressed AND BUTTON_B) OR (isChosen AND cursor = optionCount) THEN
    OpenTitle
  ELSE
    IF isChosen THEN Toggle options(cursor)
    DrawOptions
  END IF
END SUB

SUB DrawOptions
  ClearScreen
  WriteHeading "OPTIONS"
  FOR i = 0 TO optionCount - 1
    DrawMenuLine i, options(i).label$
    IF options(i).isOn THEN
      WriteRight 24, MenuRow(i), ON_INK, "ON"
    ELSE
      WriteRight 24, MenuRow(i), LABEL_INK, "OFF"
    END IF
  NEXT
  DrawMenuLine optionCount, "BACK"
  IF cursor < optionCount THEN WriteLines HELP_ROW, FOOD_INK, options(cursor).help$
  WriteCentred 31, LABEL_INK, "LEFT OR RIGHT CHANGES"
  WriteCentred 33, LABEL_INK, "START PLAYS"
END SUB

SUB DrawMenuLine(index, label$)
  IF index = cursor THEN
    WriteAt 6, MenuRow(index), PACMAN_INK, label$
    ShowPacman 28, MenuRow(index) * TILE_SIZE + CENTRE_Y, RIGHT, HALF_OPEN
  ELSE
    WriteAt 6, MenuRow(index), TEXT_INK, label$
  END IF
END SUB

FUNCTION MenuRow(index)
  RETURN FIRST_OPTION_ROW + 2 * index
END FUNCTION
