' The two pages that the title leads to, and the panel that pauses practice.
' Directions and Start are enough to work them, and so are taps or clicks.

ENUM MenuName
  NO_MENU, OPTIONS_PAGE, PRACTICE_PAGE, PRACTICE_PANEL
END ENUM

CONST REPEAT_DELAY = 20, REPEAT_FRAMES = 4   ' for a button that is held down on the level

DIM menu AS MenuName
DIM firstItem AS OptionName, itemCount ' its options, which a page follows with BACK
DIM cursor                             ' counts lines from 0

SUB OpenMenu(opened)
  menu = opened
  cursor = 0
  SELECT CASE menu
    CASE OPTIONS_PAGE
      Offer EARLY_TURNS, SWIPE_HOLDS
      IF OFFERS_GHOST_OPTIONS THEN Offer EARLY_TURNS, VARIED_GHOSTS
    CASE PRACTICE_PAGE: Offer STARTING_LEVEL, GHOST_SWITCH + CLYDE
    CASE PRACTICE_PANEL: Offer RESUME_ACTION, QUIT_ACTION
  END SELECT
  IF menu <> PRACTICE_PANEL THEN EnterPhase AT_OPTIONS
  StartSound MENU_SOUND
  DrawMenu
END SUB

SUB Offer(first, last)
  firstItem = first
  itemCount = last - first + 1
END SUB

FUNCTION MenuLines
  IF menu = PRACTICE_PANEL THEN RETURN itemCount
  RETURN itemCount + 1
END FUNCTION

FUNCTION ItemAt(index)
  IF index = itemCount THEN RETURN BACK_ACTION
  RETURN firstItem + index
END FUNCTION

SUB RunMenu
  IF isTapped THEN TapMenu: EXIT SUB
  DIM item = ItemAt(cursor), buttons = pressed
  DIM isRepeating = steadyFrames >= REPEAT_DELAY AND steadyFrames MOD REPEAT_FRAMES = 0
  IF item = STARTING_LEVEL AND isRepeating THEN
    buttons = buttons OR (held AND (BUTTON_LEFT OR BUTTON_RIGHT))
  END IF
  IF buttons = 0 THEN EXIT SUB
  StartSound MENU_SOUND

  IF buttons AND BUTTON_START THEN
    Confirm item
  ELSEIF buttons AND BUTTON_B THEN
    IF menu = PRACTICE_PANEL THEN Act RESUME_ACTION ELSE Act BACK_ACTION
  ELSEIF buttons AND BUTTON_UP THEN
    cursor = (cursor + MenuLines - 1) MOD MenuLines
  ELSEIF buttons AND BUTTON_DOWN THEN
    cursor = (cursor + 1) MOD MenuLines
  ELSEIF buttons AND BUTTON_LEFT THEN
    Choose item, -1
  ELSE
    Choose item, 1
  END IF
  IF menu <> NO_MENU THEN DrawMenu
END SUB

SUB TapMenu
  DIM index = TappedLine(PAGE_ROW), isOnLine = TRUE
  IF menu = PRACTICE_PANEL THEN
    index = TappedLine(PANEL_LINE_ROW)
    isOnLine = TappedColumn >= PANEL_COLUMN AND TappedColumn < PANEL_COLUMN + PANEL_WIDTH
  END IF
  IF isOnLine AND index >= 0 AND index < MenuLines THEN
    StartSound MENU_SOUND
    cursor = index
    TapItem ItemAt(index)
    IF menu <> NO_MENU THEN DrawMenu
  ELSEIF menu = PRACTICE_PANEL OR TappedLine(PLAY_ROW) = 0 THEN
    StartSound MENU_SOUND
    GetOnWithGame
  END IF
END SUB

' The level has an arrow on each side. A tap on its label only shows its help.
SUB TapItem(item)
  IF item <> STARTING_LEVEL OR TappedColumn >= (LESS_COLUMN + MORE_COLUMN) / 2 THEN
    Choose item, 1
  ELSEIF TappedColumn >= LESS_COLUMN - TARGET_ROWS THEN
    Choose item, -1
  END IF
END SUB

' Start carries out an action. On any other line, it gets on with the game.
SUB Confirm(item)
  IF options(item).kind = ACTION_KIND THEN Act item ELSE GetOnWithGame
END SUB

SUB GetOnWithGame
  DIM closed = menu
  menu = NO_MENU
  SELECT CASE closed
    CASE OPTIONS_PAGE: StartGame 1
    CASE PRACTICE_PAGE: StartPractice
    CASE PRACTICE_PANEL: Act RESUME_ACTION
  END SELECT
END SUB

SUB Choose(item, change)
  SELECT CASE options(item).kind
    CASE SWITCH_KIND: Toggle options(item)
    CASE NUMBER_KIND: Adjust options(item), change
    CASE ACTION_KIND: Act item
  END SELECT
END SUB

SUB Act(item)
  menu = NO_MENU
  ClearText
  IF item <> RESUME_ACTION THEN MUSIC STOP
  SELECT CASE item
    CASE BACK_ACTION, QUIT_ACTION: OpenTitle
    CASE RESTART_ACTION: StartLevel level
    CASE SKIP_ACTION: IF level = FINAL_LEVEL THEN FinishLevel ELSE StartLevel level + 1
  END SELECT
END SUB
