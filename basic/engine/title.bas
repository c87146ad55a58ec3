' What every title has: the scores, and the ways in. The game's DrawTitle and RunTitle fill the
' rows between them.

CONST TITLE_FRAMES = 10 * SECOND       ' before the demo
CONST ENTRANCE_FRAMES = 20
CONST PARADE_Y = 25 * TILE_SIZE + CENTRE_Y   ' the line along which a chase goes by
CONST PARADE_START = 90, PARADE_TURN = 310   ' frames; the chase turns at an energizer
CONST INVITATION_ROW = 27.625, WAYS_IN_ROW = 29.75, WAY_IN_ROWS = 2.5

DIM leftWordsRow                       ' of the game's own words for Left, if it has any
DIM castShown, isCastMarked            ' how many ghosts have been introduced, and how

SUB OpenTitle
  isDemo = FALSE
  isAutoplay = FALSE
  CONTROLLERS 1
  IF isPractice THEN EndPractice
  EnterPhase AT_TITLE
  ClearScreen
  DrawTitle
  castShown = 0
  DrawTitleScores
  DrawWaysIn
END SUB

SUB WaitAtTitle
  IF pressed AND BUTTON_A THEN
    StartGame 1, ALONE
  ELSEIF pressed AND BUTTON_RIGHT THEN
    OpenMenu PLAYERS_PAGE
  ELSEIF pressed AND BUTTON_UP THEN
    OpenMenu PRACTICE_PAGE
  ELSEIF pressed AND BUTTON_DOWN THEN
    OpenMenu OPTIONS_PAGE
  ELSEIF phaseFrames >= TITLE_FRAMES THEN
    StartDemo
  ELSE
    IF HasHighScoreChanged THEN DrawTitleScores
    IF phaseFrames MOD (SECOND / 2) = 0 THEN DrawInvitation
    RunTitle
  END IF
END SUB

SUB DrawTitleScores
  shownHighScore = HighScore
  DIM scores$ = "HIGH SCORE " + Digits$(HighScore)
  IF isRanked THEN scores$ = "LAST " + Digits$(score) + "  HIGH " + Digits$(HighScore)
  IF IsForTwo THEN scores$ = "P1 " + Digits$(ScoreOf(0)) + "   P2 " + Digits$(ScoreOf(1))
  GCOLOR 0
  FILL 0, TILE_SIZE, RIGHT_EDGE, 2 * TILE_SIZE - 1
  WriteCentred 1, LABEL_INK, scores$
END SUB

SUB DrawWaysIn
  DrawInvitation
  WritePrompt WAYS_IN_ROW, LABEL_INK, KeyElseTap$("right") + " FOR 2 PLAYERS"
  WritePrompt WAYS_IN_ROW + WAY_IN_ROWS, LABEL_INK, KeyElseTap$("up") + " FOR PRACTICE"
  WritePrompt WAYS_IN_ROW + 2 * WAY_IN_ROWS, LABEL_INK, KeyElseTap$("down") + " FOR OPTIONS"
END SUB

SUB DrawInvitation
  DIM ink = TEXT_INK
  IF phaseFrames MOD SECOND = 0 OR PREFERS("steady") THEN ink = PACMAN_INK
  WritePrompt INVITATION_ROW, ink, StartOrTap$ + " TO START"
END SUB

' Brings on the ghosts one by one, and draws them again if their marks come or go.
SUB IntroduceCast(firstRow, characterColumn)
  IF isCastMarked <> PREFERS("marks") THEN castShown = 0
  isCastMarked = PREFERS("marks")
  DIM apart = 3
  IF ghostCount > 4 THEN apart = 2
  DO WHILE castShown <= lastGhost AND castShown < phaseFrames \ ENTRANCE_FRAMES
    IF isCast(castShown) THEN
      Introduce castShown, firstRow + apart * PlaceInCast(castShown), characterColumn
    END IF
    INC castShown
  LOOP
END SUB

' A portrait, a name and a character.
SUB Introduce(who, row, characterColumn)
  CONST X = 10
  DIM y = row * TILE_SIZE - 4
  GCOLOR 0
  IF who = firstGhost THEN FILL X, y - FACE_RISE, X + SHAPE_SIZE - 1, PARADE_Y - TILE_SIZE
  Stamp BodyShape(who, who), X, y
  Stamp FaceShape(who, who, RIGHT), X, y - FACE_RISE
  WriteAt 4, row, ghostInk(who), LEFT$(UCASE$(ghostName$(who)), characterColumn - 5)
  WriteAt characterColumn, row, TEXT_INK, LEFT$(character$(who), COLUMNS - characterColumn)
END SUB
