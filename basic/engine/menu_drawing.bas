' How the menus look: a page of its own, or a panel over the board.

CONST PAGE_ROW = 9, HELP_ROW = 26
CONST PANEL_ROW = 11, PANEL_COLUMN = 4, PANEL_WIDTH = 20

FUNCTION Setting$(item)
  IF item = SLOW_MOTION THEN RETURN Pace$
  SELECT CASE options(item).kind
    CASE NUMBER_KIND: RETURN Digits$(options(item).value)
    CASE SWITCH_KIND
      IF options(item).isOn THEN RETURN options(item).on$ ELSE RETURN options(item).off$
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
    WriteCentred 33.5, LABEL_INK, "ENTER OR TAP GOES BACK"
  ELSE
    WriteLines HELP_ROW, FOOD_INK, options(ItemAt(cursor)).help$
    WriteCentred 32, LABEL_INK, "LEFT OR RIGHT CHANGES"
    WriteCentred 33.5, LABEL_INK, "ENTER OR TAP PLAYS"
  END IF
END SUB

SUB DrawPageLine(item, row, isChosen)
  DIM ink = TEXT_INK, settingInk = ON_INK, y = row * TILE_SIZE + CENTRE_Y
  IF isChosen THEN ink = PACMAN_INK: ShowPacman 28, y, RIGHT, HALF_OPEN
  IF Setting$(item) = "OFF" THEN settingInk = LABEL_INK
  WriteAt 6, row, ink, options(item).label$
  WriteRight 24, row, settingInk, Setting$(item)

  DIM who = item - GHOST_SWITCH
  IF who < BLINKY OR who > CLYDE OR NOT options(item).isOn THEN EXIT SUB
  ShowGhost who, 140 + 20 * (who MOD 2), y, LEFT, who, 0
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
