' The three pages that the title leads to, and the panel that pauses practice.
' Directions and Start are enough to work them, and so are taps or clicks.

ENUM MenuName
  NO_MENU, PLAYERS_PAGE, OPTIONS_PAGE, PRACTICE_PAGE, PRACTICE_PANEL
END ENUM

CONST REPEAT_DELAY = 20, REPEAT_FRAMES = 4   ' for a button that is held down on the level

DIM menu AS MenuName
DIM items(QUIT_ACTION) AS OptionName, itemCount
DIM lineOf(QUIT_ACTION)                ' of each item, from 0. The ghosts' switches share one
DIM cursor                             ' counts items from 0

SUB OpenMenu(opened)
  menu = opened
  cursor = 0: itemCount = 0
  SELECT CASE menu
    CASE PLAYERS_PAGE: Offer TURNS_ACTION, HAUNT_ACTION
    CASE OPTIONS_PAGE
      Offer EARLY_TURNS, SWIPE_HOLDS
      IF OFFERS_GHOST_OPTIONS THEN Offer NOTES_RULES, VARIED_GHOSTS
      IF options(TURBO).label$ <> "" THEN Offer TURBO, TURBO
    CASE PRACTICE_PAGE
      Offer STARTING_LEVEL, AUTOPLAY
      IF options(SHOW_PATTERN).label$ <> "" THEN Offer SHOW_PATTERN, SHOW_PATTERN
    CASE PRACTICE_PANEL: Offer RESUME_ACTION, QUIT_ACTION
  END SELECT
  IF menu <> PRACTICE_PANEL THEN Offer BACK_ACTION, BACK_ACTION: EnterPhase AT_OPTIONS
  StartSound MENU_SOUND
  DrawMenu
END SUB

SUB Offer(first, last)
  FOR item = first TO last
    DIM who = GhostOf(item), onLine = 0
    IF who <> NOBODY THEN IF NOT isCast(who) THEN CONTINUE FOR
    IF itemCount > 0 THEN onLine = lineOf(itemCount - 1)
    IF itemCount > 0 AND who <= firstGhost THEN INC onLine
    items(itemCount) = item
    lineOf(itemCount) = onLine
    INC itemCount
  NEXT
END SUB

' Whose switch an item is.
FUNCTION GhostOf(item)
  IF item < GHOST_SWITCH OR item > GHOST_SWITCH + SIXTH THEN RETURN NOBODY
  RETURN item - GHOST_SWITCH
END FUNCTION

SUB RunMenu
  IF isTapped THEN TapMenu: EXIT SUB
  DIM item = items(cursor), buttons = pressed
  DIM isRepeating = steadyFrames >= REPEAT_DELAY AND steadyFrames MOD REPEAT_FRAMES = 0
  IF item = STARTING_LEVEL AND isRepeating THEN
    buttons = buttons OR (held AND (BUTTON_LEFT OR BUTTON_RIGHT))
  END IF
  ' Right opens this page, and pressing it again must not begin a game.
  IF menu = PLAYERS_PAGE THEN buttons = buttons AND NOT (BUTTON_LEFT OR BUTTON_RIGHT)
  IF buttons = 0 THEN EXIT SUB
  StartSound MENU_SOUND

  IF buttons AND BUTTON_START THEN
    Confirm item
  ELSEIF buttons AND BUTTON_B THEN
    IF menu = PRACTICE_PANEL THEN Act RESUME_ACTION ELSE Act BACK_ACTION
  ELSEIF buttons AND BUTTON_UP THEN
    cursor = (cursor + itemCount - 1) MOD itemCount
  ELSEIF buttons AND BUTTON_DOWN THEN
    cursor = (cursor + 1) MOD itemCount
  ELSEIF buttons AND BUTTON_LEFT THEN
    Choose item, -1
  ELSE
    Choose item, 1
  END IF
  IF menu <> NO_MENU THEN DrawMenu
END SUB

SUB TapMenu
  DIM index = TappedItem
  IF index >= 0 THEN
    StartSound MENU_SOUND
    cursor = index
    TapItem items(index)
    IF menu <> NO_MENU THEN DrawMenu
  ELSEIF menu = PRACTICE_PANEL OR (HasPlayButton AND TappedLine(PLAY_ROW, TARGET_ROWS) = 0) THEN
    StartSound MENU_SOUND
    GetOnWithGame
  END IF
END SUB

' Its place among the items, or -1. On the ghosts' line it is the nearest of them.
FUNCTION TappedItem
  DIM tapped = TappedLine(PAGE_ROW + (LineRows - TARGET_ROWS) / 2, LineRows), found = -1
  IF menu = PRACTICE_PANEL THEN
    IF TappedColumn < PANEL_COLUMN OR TappedColumn >= PANEL_COLUMN + PANEL_WIDTH THEN RETURN -1
    tapped = TappedLine(PANEL_LINE_ROW, TARGET_ROWS)
  END IF
  FOR index = 0 TO itemCount - 1
    IF lineOf(index) <> tapped THEN CONTINUE FOR
    IF found < 0 THEN
      found = index
    ELSEIF stroke.start.x >= PortraitX(GhostOf(items(index))) - PortraitGap / 2 THEN
      found = index
    END IF
  NEXT
  RETURN found
END FUNCTION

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
    CASE OPTIONS_PAGE: StartGame 1, ALONE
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
    CASE TURNS_ACTION: StartGame 1, TAKING_TURNS
    CASE VERSUS_ACTION: StartGame 1, VERSUS
    CASE HAUNT_ACTION: StartGame 1, HAUNTING
    CASE BACK_ACTION, QUIT_ACTION: OpenTitle
    CASE RESTART_ACTION: StartLevel level
    CASE SKIP_ACTION: IF level = FINAL_LEVEL THEN FinishLevel ELSE StartLevel level + 1
  END SELECT
END SUB
