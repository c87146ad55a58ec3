' How the menus look: a page of its own, or a panel over the board.

CONST PAGE_ROW = 5, HELP_ROW = 28, PLAY_ROW = 34
CONST LABEL_COLUMN = 6
CONST LESS_COLUMN = 18, MORE_COLUMN = 24   ' the arrows beside the level
CONST PANEL_ROW = 9, PANEL_LINE_ROW = PANEL_ROW + 2, PANEL_COLUMN = 4, PANEL_WIDTH = 20

FUNCTION Setting$(item)
  IF item = SLOW_MOTION THEN RETURN Pace$
  SELECT CASE options(item).kind
    CASE NUMBER_KIND: RETURN Digits$(options(item).value)
    CASE SWITCH_KIND
      IF options(item).isOn THEN RETURN options(item).on$ ELSE RETURN options(item).off$
  END SELECT
  RETURN ""
END FUNCTION

FUNCTION Help$(item)
  IF item = STARTING_LEVEL THEN RETURN "In play, " + StartOrTap$ + "|" + options(item).help$
  RETURN options(item).help$
END FUNCTION

SUB DrawMenu
  IF menu = PRACTICE_PANEL THEN DrawPanel ELSE DrawPage
END SUB

SUB DrawPage
  ClearScreen
  IF menu = OPTIONS_PAGE THEN DrawHeading "OPTIONS" ELSE DrawHeading "PRACTICE"
  FOR index = 0 TO MenuLines - 1
    DrawPageLine ItemAt(index), PAGE_ROW + TARGET_ROWS * index, index = cursor
  NEXT
  WriteLines HELP_ROW, FOOD_INK, Help$(ItemAt(cursor))
  DrawPlayButton
END SUB

' On the line BACK, Start goes back, so its key is not named.
SUB DrawPlayButton
  CONST TOP = (PLAY_ROW - 0.75) * TILE_SIZE, BOTTOM = (PLAY_ROW + 1.75) * TILE_SIZE - 1
  DIM label$ = "PLAY", key$ = KEYNAME$("start")
  IF ItemAt(cursor) <> BACK_ACTION AND key$ <> "" THEN label$ = "PLAY (" + key$ + ")"
  GCOLOR LABEL_INK
  RECT TILE_SIZE / 2, TOP, RIGHT_EDGE - TILE_SIZE / 2, BOTTOM
  WriteCentred PLAY_ROW, TEXT_INK, label$
END SUB

SUB DrawPageLine(item, row, isChosen)
  DIM ink = TEXT_INK, settingInk = ON_INK, y = row * TILE_SIZE + CENTRE_Y
  IF isChosen THEN ink = PACMAN_INK: ShowPacman 28, y, RIGHT, HALF_OPEN
  IF Setting$(item) = "OFF" THEN settingInk = LABEL_INK
  WriteAt LABEL_COLUMN, row, ink, options(item).label$
  IF item = STARTING_LEVEL THEN
    WriteAt LESS_COLUMN, row, ink, "<"
    WriteRight MORE_COLUMN - 2, row, settingInk, Setting$(item)
    WriteAt MORE_COLUMN, row, ink, ">"
  ELSE
    DIM lastColumn = LABEL_COLUMN + LEN(options(item).label$ + Setting$(item))
    WriteRight MAX(MORE_COLUMN, lastColumn), row, settingInk, Setting$(item)   ' keeps a gap
  END IF

  DIM who = item - GHOST_SWITCH
  IF who < BLINKY OR who > CLYDE OR NOT options(item).isOn THEN EXIT SUB
  ShowGhost who, 150, y, LEFT, who, 0
END SUB

' In text alone, which leaves the board beneath it as it was.
SUB DrawPanel
  CONST TOP_LEFT = 201, TOP_RIGHT = 187, BOTTOM_LEFT = 200, BOTTOM_RIGHT = 188
  CONST BAR = 205, SIDE = 186
  DIM bar$ = Repeated$(CHR$(BAR), PANEL_WIDTH - 2)
  DIM lastRow = PANEL_LINE_ROW + TARGET_ROWS * (MenuLines - 1) + 2
  WriteOnPanel 0, PANEL_ROW, PANEL_EDGE_INK, CHR$(TOP_LEFT) + bar$ + CHR$(TOP_RIGHT)
  FOR row = PANEL_ROW + 1 TO lastRow - 1
    WriteOnPanel 0, row, PANEL_EDGE_INK, CHR$(SIDE) + Repeated$(" ", PANEL_WIDTH - 2) + CHR$(SIDE)
  NEXT
  WriteOnPanel 0, lastRow, PANEL_EDGE_INK, CHR$(BOTTOM_LEFT) + bar$ + CHR$(BOTTOM_RIGHT)

  FOR index = 0 TO MenuLines - 1
    DIM item = ItemAt(index), lineRow = PANEL_LINE_ROW + TARGET_ROWS * index, ink = TEXT_INK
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
