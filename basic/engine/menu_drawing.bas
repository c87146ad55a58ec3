' How the menus look: a page of its own, or a panel over the board.

CONST PAGE_ROW = 5, HELP_ROW = 28, PLAY_ROW = 34
CONST LABEL_COLUMN = 6
CONST LESS_COLUMN = 18, MORE_COLUMN = 24   ' the arrows beside the level
CONST PORTRAITS_X = 108, PORTRAITS_WIDTH = 114   ' pixels, for the ghosts' switches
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

' The page for two players explains every line, since a tap on one begins the game.
FUNCTION LineRows
  IF menu = PLAYERS_PAGE THEN RETURN 7
  RETURN TARGET_ROWS
END FUNCTION

FUNCTION HasPlayButton
  RETURN menu = OPTIONS_PAGE OR menu = PRACTICE_PAGE
END FUNCTION

SUB DrawPage
  ClearScreen
  SELECT CASE menu
    CASE PLAYERS_PAGE: DrawHeading "2 PLAYERS"
    CASE OPTIONS_PAGE: DrawHeading "OPTIONS"
    CASE PRACTICE_PAGE: DrawHeading "PRACTICE"
  END SELECT
  FOR index = 0 TO itemCount - 1
    DIM item = items(index), row = PAGE_ROW + LineRows * lineOf(index)
    IF GhostOf(item) = NOBODY THEN
      DrawPageLine item, row, index = cursor
    ELSE
      DrawPortrait GhostOf(item), row, index = cursor
    END IF
    IF NOT HasPlayButton THEN WriteLines row + 2, FOOD_INK, Help$(item)
  NEXT
  IF HasPlayButton THEN WriteLines HELP_ROW, FOOD_INK, Help$(items(cursor)): DrawPlayButton
END SUB

' On the line BACK, Start goes back, so its key is not named.
SUB DrawPlayButton
  CONST TOP = (PLAY_ROW - 0.75) * TILE_SIZE, BOTTOM = (PLAY_ROW + 1.75) * TILE_SIZE - 1
  DIM label$ = "PLAY", key$ = KEYNAME$("start")
  IF items(cursor) <> BACK_ACTION AND key$ <> "" THEN label$ = "PLAY (" + key$ + ")"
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
END SUB

FUNCTION PortraitGap
  RETURN MIN(TARGET_ROWS * TILE_SIZE, PORTRAITS_WIDTH \ ghostCount)
END FUNCTION

FUNCTION PortraitX(who)
  RETURN PORTRAITS_X + (PlaceInCast(who) + 0.5) * PortraitGap
END FUNCTION

' A ghost that is off is only its eyes. The line takes the name of the one that is chosen.
SUB DrawPortrait(who, row, isChosen)
  DIM x = PortraitX(who), y = row * TILE_SIZE + CENTRE_Y
  ShowEyes who, x, y, LEFT
  IF options(GHOST_SWITCH + who).isOn THEN ShowGhost who, x, y, LEFT, who, 0
  IF who = firstGhost THEN WriteAt LABEL_COLUMN, row, TEXT_INK, "GHOSTS"
  IF NOT isChosen THEN EXIT SUB
  ShowPacman 28, y, RIGHT, HALF_OPEN
  WriteAt LABEL_COLUMN, row, PACMAN_INK, LEFT$(options(GHOST_SWITCH + who).label$ + "      ", 7)
  GCOLOR PACMAN_INK
  FILL x - 6, y + 9, x + 7, y + 10
END SUB

' In text alone, which leaves the board beneath it as it was.
SUB DrawPanel
  CONST UPPER_LEFT = 201, UPPER_RIGHT = 187, LOWER_LEFT = 200, LOWER_RIGHT = 188
  CONST BAR = 205, SIDE = 186
  DIM bar$ = Repeated$(CHR$(BAR), PANEL_WIDTH - 2)
  DIM lastRow = PANEL_LINE_ROW + TARGET_ROWS * (itemCount - 1) + 2
  WriteOnPanel 0, PANEL_ROW, PANEL_EDGE_INK, CHR$(UPPER_LEFT) + bar$ + CHR$(UPPER_RIGHT)
  FOR row = PANEL_ROW + 1 TO lastRow - 1
    WriteOnPanel 0, row, PANEL_EDGE_INK, CHR$(SIDE) + Repeated$(" ", PANEL_WIDTH - 2) + CHR$(SIDE)
  NEXT
  WriteOnPanel 0, lastRow, PANEL_EDGE_INK, CHR$(LOWER_LEFT) + bar$ + CHR$(LOWER_RIGHT)

  FOR index = 0 TO itemCount - 1
    DIM item = items(index), lineRow = PANEL_LINE_ROW + TARGET_ROWS * index, ink = TEXT_INK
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
