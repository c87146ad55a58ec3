' The course of a game, from the title to the last life. Each phase runs a frame at a time.

ENUM GamePhase                         ' in the order that they come, so they can be compared
  AT_TITLE, AT_OPTIONS, GET_READY, IN_PLAY, DYING, CLEARED, INTERMISSION, GAME_OVER
END ENUM

' In frames.
CONST OVERTURE_FRAMES = 138            ' before the actors come on in a new game
CONST READY_FRAMES = 120, GAME_OVER_FRAMES = 120
CONST GHOSTS_VANISH = 60, FOLD_START = 90, FOLD_END = 172, DYING_FRAMES = 220
CONST FLASHES_START = 120, WALL_FLASH_FRAMES = 12
CONST FLASHES_END = FLASHES_START + 4 * 2 * WALL_FLASH_FRAMES, CLEARED_FRAMES = FLASHES_END + 18
CONST LONGEST_DEMO = 60 * SECOND
CONST CLOCK_WRAP = 720000              ' a multiple of every animation's period
CONST NO_SCENE = 0

DIM phase AS GamePhase
DIM phaseFrames                        ' since it began; negative during the overture
DIM isDemo

SUB PowerOn
  SetUpScreen
  LoadCast
  CheckMazes
  LoadArt
  MakeDerivedCoats
  MakeTagShape
  LoadSounds
  LoadOptions
  LoadLesson
  IF lesson <> NO_LESSON THEN StartLesson: EXIT SUB
  LoadPractice
  IF AutoplayLevel > 0 THEN StartAutoplay: EXIT SUB
  StartLevel 1                         ' so that the probes have a board to describe
  OpenTitle
END SUB

SUB EnterPhase(entered)
  phase = entered
  phaseFrames = 0
END SUB

SUB RunFrame
  ReadButtons
  ReadPointer
  FollowKeys
  ' A stroke may steer round many corners, but in a menu it does one thing at most.
  IF isLaterSwipe AND (menu <> NO_MENU OR phase = AT_TITLE) THEN pressed = pressed AND NOT PAD(1)
  IF menu <> NO_MENU THEN RunMenu: EXIT SUB
  IF isTapped THEN pressed = pressed OR TappedButton
  IF phase = AT_TITLE OR isDemo THEN
    IF pressed AND BUTTON_START THEN StartGame 1, ALONE: EXIT SUB
    IF isDemo AND (pressed <> 0 OR phaseFrames >= LONGEST_DEMO) THEN OpenTitle: EXIT SUB
  END IF
  IF phase = GET_READY OR phase = IN_PLAY THEN SteerActors
  IF isPractice THEN RunPractice ELSE RunPhase
END SUB

' Outside the menus, a tap is Start unless it is on the words for another button.
FUNCTION TappedButton
  IF phase = AT_TITLE AND leftWordsRow > 0 THEN
    IF TappedLine(leftWordsRow, WAY_IN_ROWS) = 0 THEN RETURN BUTTON_LEFT
  END IF
  IF phase = AT_TITLE AND stroke.start.y >= (WAYS_IN_ROW - 0.25) * TILE_SIZE THEN
    SELECT CASE TappedLine(WAYS_IN_ROW, WAY_IN_ROWS)
      CASE 0: RETURN BUTTON_RIGHT
      CASE 1: RETURN BUTTON_UP
      CASE 2: RETURN BUTTON_DOWN
    END SELECT
  END IF
  RETURN BUTTON_START
END FUNCTION

SUB RunPhase
  phaseFrames = (phaseFrames + 1) MOD CLOCK_WRAP
  SELECT CASE phase
    CASE AT_TITLE: WaitAtTitle
    CASE GET_READY: IF phaseFrames = READY_FRAMES THEN EnterPhase IN_PLAY
    CASE IN_PLAY: PlayFrame
    CASE DYING
      IF phaseFrames = FOLD_START THEN StartSound DEATH_SOUND
      IF phaseFrames = FOLD_END THEN StartSound POP_SOUND
      IF phaseFrames = DYING_FRAMES THEN LoseLife
    CASE CLEARED
      IF phaseFrames = SECOND / 2 THEN StartTune CLEARED_TUNE
      IF phaseFrames = CLEARED_FRAMES THEN FinishLevel
    CASE INTERMISSION: RunScene SceneAfter(level)
    CASE GAME_OVER: IF phaseFrames = GAME_OVER_FRAMES THEN Retire
  END SELECT
END SUB

SUB StartGame(firstLevel, chosenContest)
  NEWGAME
  isDemo = FALSE
  SetContest chosenContest
  isRanked = contest <= TAKING_TURNS AND NOT isAutoplay
  ResetScore
  StartLevel firstLevel
  IF IsForTwo THEN SeatRival
  phaseFrames = -OVERTURE_FRAMES
  StartTune OPENING_TUNE
END SUB

SUB StartDemo
  isDemo = TRUE
  SetContest ALONE
  isRanked = FALSE
  ResetScore
  lives = 1
  StartLevel 1
  phaseFrames = READY_FRAMES / 2
  favouriteWay = Clockwise(favouriteWay)
END SUB

SUB StartLevel(number)
  LoadBoard number
  StartLife
END SUB

SUB LoadBoard(number)
  level = number
  LoadMaze
  LoadLevel
  ResetDotCounters
  fruitShownAt = 0
  isBoardStale = TRUE
END SUB

SUB StartLife
  ResetModes
  ResetChance
  ResetPacman
  AssignSteerers
  ResetAutopilot
  ResetGhosts
  ResetIdleTimer
  ResetFruit
  ResetTiming
  DelayFirstMove
  eatenPauseFrames = 0
  IF lesson <> NO_LESSON THEN ArrangeLesson
  EnterPhase GET_READY
END SUB

SUB LoseLife
  IF NOT (isPractice AND options(ENDLESS_LIVES).isOn) THEN DEC lives
  IF isDemo THEN
    OpenTitle
  ELSEIF lives > 0 THEN
    StartGlobalCounter
    IF rival.lives > 0 THEN ChangeTurns ELSE StartLife
  ELSE
    IF contest = HAUNTING THEN RecordHaunting: ForgetStatus
    EnterPhase GAME_OVER
    StartTune GAME_OVER_TUNE
  END IF
END SUB

' This player's game has ended, well or badly.
SUB Retire
  IF rival.lives > 0 THEN lives = 0: ChangeTurns ELSE OpenTitle
END SUB

' When its scene is over, the game's RunScene starts the next level, or calls Retire.
SUB FinishLevel
  IF isDemo THEN
    OpenTitle
  ELSEIF SceneAfter(level) = NO_SCENE OR lesson <> NO_LESSON THEN
    StartLevel level + 1
  ELSE
    EnterPhase INTERMISSION
    ClearScreen
    StartScene SceneAfter(level)
  END IF
END SUB
