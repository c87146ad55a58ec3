' The two pages that the title leads to, and the panel that pauses practice.
' Directions and Start are enough to work them, since a touch screen has nothing else.

ENUM MenuName
  NO_MENU, OPTIONS_PAGE, PRACTICE_PAGE, PRACTICE_PANEL
END ENUM

CONST PAGE_ROW = 9, HELP_ROW = 26
CONST PANEL_ROW = 11, PANEL_COLUMN = 4, PANEL_WIDTH = 20
CONST REPEAT_DELAY = 20, REPEAT_FRAMES = 4   ' for a button that is held down on the level

DIM menu AS MenuName
DIM firstItem AS OptionName, itemCount ' its options, which a page follows with BACK
DIM cursor                             ' counts lines from 0

SUB OpenMenu(opened)
  menu = opened
  cursor = 0
  SELECT CASE menu
    CASE OPTIONS_PAGE
      IF OFFERS_NOTES_RULES THEN Offer EARLY_TURNS, NOTES_RULES ELSE Offer EARLY_TURNS, SWIPE_HOLDS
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

' Start carries out an action. On any other line, it gets on with the game.
SUB Confirm(item)
  IF options(item).kind = ACTION_KIND THEN Act item: EXIT SUB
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

FUNCTION Setting$(item)
  IF item = SLOW_MOTION THEN RETURN Pace$
  SELECT CASE options(item).kind
    CASE NUMBER_KIND: RETURN Digits$(options(item).value)
    CASE SWITCH_KIND: IF options(item).isOn THEN RETURN "ON" ELSE RETURN "OFF"
  END SELECT
  RETURN ""
END FUNCTION

SUB DrawMenu
  IF menu = PRACTICE_PANEL THEN DrawPanel ELSE DrawPage
END SUB

SUB DrawPage
  ClearScreen
  IF menu = OPTIONS_PAGE THEN DrawHeading "OPTIONS" ELSE DrawHeading "PRACTICE"
  FOR index = 0 TO MenuLines - 1
    DrawPageLine ItemAt(index), PAGE_ROW + 2 * index, index = cursor
  NEXT
  IF ItemAt(cursor) = BACK_ACTION THEN
    WriteCentred 33.5, LABEL_INK, "START GOES BACK"
  ELSE
    WriteLines HELP_ROW, FOOD_INK, options(ItemAt(cursor)).help$
    WriteCentred 32, LABEL_INK, "LEFT OR RIGHT CHANGES"
    WriteCentred 33.5, LABEL_INK, "START PLAYS"
  END IF
END SUB

SUB DrawPageLine(item, row, isChosen)
  DIM ink = TEXT_INK, settingInk = ON_INK, y = row * TILE_SIZE + CENTRE_Y
  IF isChosen THEN ink = PACMAN_INK: ShowPacman 28, y, RIGHT, HALF_OPEN
  IF Setting$(item) = "OFF" THEN settingInk = LABEL_INK
  WriteAt 6, row, ink, options(item).label$
  WriteRight 24, row, settingInk, Setting$(item)

  DIM who = item - GHOST_SWITCH
  IF who >= BLINKY AND who <= CLYDE AND options(item).isOn THEN ShowGhost who, 140, y, LEFT, who, 0
END SUB

' In text alone, which leaves the board beneath it as it was.
SUB DrawPanel
  CONST TOP_LEFT = 201, TOP_RIGHT = 187, BOTTOM_LEFT = 200, BOTTOM_RIGHT = 188
  CONST BAR = 205, SIDE = 186
  DIM bar$ = Repeated$(CHR$(BAR), PANEL_WIDTH - 2), lastRow = PANEL_ROW + 2 * MenuLines + 2
  WriteOnPanel 0, PANEL_ROW, PANEL_EDGE_INK, CHR$(TOP_LEFT) + bar$ + CHR$(TOP_RIGHT)
  FOR row = PANEL_ROW + 1 TO lastRow - 1
    WriteOnPanel 0, row, PANEL_EDGE_INK, CHR$(SIDE) + Repeated$(" ", PANEL_WIDTH - 2) + CHR$(SIDE)
  NEXT
  WriteOnPanel 0, lastRow, PANEL_EDGE_INK, CHR$(BOTTOM_LEFT) + bar$ + CHR$(BOTTOM_RIGHT)

  FOR index = 0 TO MenuLines - 1
    DIM item = ItemAt(index), lineRow = PANEL_ROW + 2 + 2 * index, ink = TEXT_INK
    IF index = cursor THEN ink = PACMAN_INK: WriteOnPanel 2, lineRow, ink, ">"
    WriteOnPanel 4, lineRow, ink, options(item).label$
    WriteOnPanel PANEL_WIDTH - 3 - LEN(Setting$(item)), lineRow, ON_INK, Setting$(item)
  NEXT
END SUB

SUB WriteOnPanel(column, row, ink, text$)
  REVERSE ink, PANEL_INK
  WriteAt PANEL_COLUMN + column, row, ink, text$
  REVERSEOFF
END SUB
