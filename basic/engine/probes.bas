' What the debugger and `nova run --trace` show; docs/make/probes.md explains the notation.
' Nothing here affects the game.

' @names directions: up, left, down, right
' @names phases: title, title, ready, play, dying, cleared, cleared, over, demo
' @names states: house, leaving, scatter, chase, frightened, eaten
' @names barriers: none, wall, reverse, no-up
' @names waves: scatter, chase
' @names ghosts: blinky, pinky, inky, clyde, fifth, sixth
' @names contests: alone, turns, versus, haunting

' @value phase: ShownPhase AS phases
' @value score: score
' @value highScore: HighScore
' @value lives: lives
' @value level: level
' @value dotsLeft: dotsLeft
' @value caughtBy: catcher AS ghosts IF phase = DYING
' @value contest: contest AS contests IF contest <> ALONE
' @value turn: whoseTurn + 1 IF IsForTwo
' @value scores: ScoreOf(0), ScoreOf(1) IF IsForTwo
' @value autoplay: 1 IF isAutoplay
' @value scene: SceneAfter(level) IF phase = INTERMISSION
' @value practice: 1 IF isPractice
' @value paused: 1 IF menu = PRACTICE_PANEL
' @value slowness: Slowness IF isPractice

' @board
' @  columns: COLUMNS
' @  rows: ROWS
' @  tile: TILE_SIZE
' @  left: 0
' @  top: 0
' @  map: mapRow$(0 TO ROWS - 1)
' @  source: mazeRow$(1 TO mazeHeight)
' @  zones.noUp: noUpZones(1 TO noUpNumbers) IF noUpNumbers > 0
' @  zones.slow: slowZones(1 TO slowNumbers) IF slowNumbers > 0

' @actor pacman
' @  player: PacmansPlayer
' @  pos: pacman.at.x, pacman.at.y
' @  tile: pacman.tile.x, pacman.tile.y
' @  dir: pacman.heading AS directions
' @  wanted: wanted.way AS directions
' @  speed: PacmanSpeed
' @  colour: PACMAN_INK

' @actor blinky, pinky, inky, clyde, fifth, sixth: IF IsListed(#)
' @  label: ghostName$(#)
' @  pos: ghosts(#).at.x, ghosts(#).at.y
' @  tile: ghosts(#).tile.x, ghosts(#).tile.y
' @  dir: ghosts(#).heading AS directions
' @  state: StateOf(ghosts(#)) AS states
' @  target: ghosts(#).target.x, ghosts(#).target.y IF HasTarget(ghosts(#)) ELSE NULL
' @  speed: GhostSpeed(ghosts(#))
' @  colour: ghostInk(#)
' @  note: GhostNote$(ghosts(#))
' @  lesson: # + 1
' @  hidden: 1 IF ghosts(#).isHidden
' @  decision: IF ghosts(#).decision.isMade ELSE NULL
' @  decision.tile: ghosts(#).decision.tile.x, ghosts(#).decision.tile.y
' @  decision.heading: ghosts(#).decision.heading AS directions
' @  decision.target: ghosts(#).decision.target.x, ghosts(#).decision.target.y IF NOT ghosts(#).decision.isRandom ELSE NULL
' @  decision.exits.up: ghosts(#).decision.distance(UP) IF IsScored(#, UP)
' @  decision.exits.left: ghosts(#).decision.distance(LEFT) IF IsScored(#, LEFT)
' @  decision.exits.down: ghosts(#).decision.distance(DOWN) IF IsScored(#, DOWN)
' @  decision.exits.right: ghosts(#).decision.distance(RIGHT) IF IsScored(#, RIGHT)
' @  decision.barred.up: Barred(#, UP) AS barriers IF Barred(#, UP)
' @  decision.barred.left: Barred(#, LEFT) AS barriers IF Barred(#, LEFT)
' @  decision.barred.down: Barred(#, DOWN) AS barriers IF Barred(#, DOWN)
' @  decision.barred.right: Barred(#, RIGHT) AS barriers IF Barred(#, RIGHT)
' @  decision.chosen: ghosts(#).decision.chosen AS directions
' @  decision.count: ghosts(#).decision.count

' @actor blinky
' @  code: "SUB Hunt", "CASE BLINKY"

' @actor fifth
' @  code: "SUB Hunt", "CASE FIFTH"

' @actor sixth
' @  code: "SUB Hunt", "CASE SIXTH"

' @actor fifth, sixth
' @  rule: ghostName$(# + FIFTH) + ": " + character$(# + FIFTH) + "."

' The tiles from which a target was worked out, as they were then.
' @actor pinky, inky, clyde, fifth, sixth
' @  prey: ghosts(# + PINKY).prey.x, ghosts(# + PINKY).prey.y IF ShowsWorking(# + PINKY) ELSE NULL

' @actor pinky
' @  code: "SUB Hunt", "CASE PINKY"
' @  lines: IF ShowsWorking(PINKY)
' @  lines.ahead: ghosts(PINKY).prey.x, ghosts(PINKY).prey.y, ghosts(PINKY).target.x, ghosts(PINKY).target.y

' @actor inky
' @  code: "SUB Hunt", "CASE INKY"
' @  from: ghosts(INKY).partner.x, ghosts(INKY).partner.y IF ShowsWorking(INKY) ELSE NULL
' @  through: ghosts(INKY).pivot.x, ghosts(INKY).pivot.y IF ShowsWorking(INKY) ELSE NULL
' @  lines: IF ShowsWorking(INKY)
' @  lines.ahead: ghosts(INKY).prey.x, ghosts(INKY).prey.y, ghosts(INKY).pivot.x, ghosts(INKY).pivot.y
' @  lines.vector: ghosts(INKY).partner.x, ghosts(INKY).partner.y, ghosts(INKY).pivot.x, ghosts(INKY).pivot.y
' @  lines.doubled: ghosts(INKY).pivot.x, ghosts(INKY).pivot.y, ghosts(INKY).target.x, ghosts(INKY).target.y

' @actor clyde
' @  code: "SUB Hunt", "CASE CLYDE"
' @  from: ghosts(CLYDE).ahead.x, ghosts(CLYDE).ahead.y IF ShowsWorking(CLYDE) ELSE NULL
' @  lines: IF ShowsWorking(CLYDE)
' @  lines.gap: ghosts(CLYDE).ahead.x, ghosts(CLYDE).ahead.y, ghosts(CLYDE).prey.x, ghosts(CLYDE).prey.y

' @timer mode
' @  label: "Scatter and chase"
' @  value: waveFrames
' @  limit: rules.waveFrames(wave)
' @  active: -(IsClockRunning AND frightSteps = 0)
' @  note: "held during fright" IF frightSteps > 0
' @  state: wave MOD 2 AS waves
' @  phase: wave
' @  phases: rules.waveFrames(0), rules.waveFrames(1), rules.waveFrames(2), rules.waveFrames(3), rules.waveFrames(4), rules.waveFrames(5), rules.waveFrames(6), rules.waveFrames(7)
' @  phaseNames: "scatter", "chase"

' A lesson has no fright, and nobody in the house.
' @timer fright: IF lesson = NO_LESSON
' @  label: "Fright"
' @  value: (rules.frightFrames - FrightFramesLeft) * SGN(frightSteps)
' @  limit: rules.frightFrames
' @  active: SGN(frightSteps)
' @  note: "none at this level" IF rules.frightFrames = 0

' @timer idle: IF lesson = NO_LESSON
' @  label: "Idle release"
' @  value: idleFrames
' @  limit: rules.idleFrames
' @  active: -(IsClockRunning AND FirstWaiting <> NOBODY)
' @  note: IdleNote$

' @timer fruit
' @  label: FRUIT_NAME$
' @  value: (fruitStay - fruitFrames) * SGN(fruitFrames)
' @  limit: fruitStay * SGN(fruitFrames)
' @  active: SGN(fruitFrames)

' @counter pinky, inky, clyde, fifth, sixth: IF IsListed(# + PINKY) AND lesson = NO_LESSON
' @  label: ghostName$(# + PINKY)
' @  value: dotCount(# + PINKY)
' @  limit: rules.dotLimit(# + PINKY)
' @  active: -(CountingGhost = # + PINKY)
' @  note: CounterNote$(# + PINKY)
' @  colour: ghostInk(# + PINKY)

' @counter global: IF lastGhost > BLINKY AND lesson = NO_LESSON
' @  label: "Global"
' @  value: globalCount
' @  limit: globalDots(NextOnGlobalCount)
' @  active: -usesGlobalCount
' @  note: GlobalNote$

' @counter fruit
' @  label: FRUIT_NAME$
' @  value: MIN(DotsEaten, NextFruitDots)
' @  limit: NextFruitDots
' @  left: MAX(0, NextFruitDots - DotsEaten)
' @  active: -(DotsEaten < NextFruitDots)
' @  note: FruitNote$

ENUM GhostState
  HOUSE_STATE, LEAVING_STATE, SCATTER_STATE, CHASE_STATE, FRIGHTENED_STATE, EATEN_STATE
END ENUM

' A page may ask before the first frame has read the cast. It is then told of the usual four.
FUNCTION IsListed(who)
  IF ghostCount = 0 THEN RETURN who <= CLYDE
  RETURN isCast(who)
END FUNCTION

FUNCTION ShownPhase
  IF isDemo THEN RETURN GAME_OVER + 1  ' the last of the @names phases
  IF phase = INTERMISSION AND level = FINAL_LEVEL THEN RETURN GAME_OVER
  RETURN phase
END FUNCTION

' Whose buttons can steer him: 1, 2, or 0 while they steer a ghost.
FUNCTION PacmansPlayer
  IF contest = HAUNTING THEN RETURN 0
  IF pacman.steerer = SECOND_PLAYER THEN RETURN 2
  RETURN 1
END FUNCTION

FUNCTION IsClockRunning
  RETURN menu = NO_MENU AND NOT IsInterrupted
END FUNCTION

FUNCTION StateOf(ghost AS Pursuer)
  IF IsEyes(ghost) THEN RETURN EATEN_STATE
  IF ghost.place = WAITING THEN RETURN HOUSE_STATE
  IF ghost.place = LEAVING THEN RETURN LEAVING_STATE
  IF ghost.isBlue THEN RETURN FRIGHTENED_STATE
  IF IsChaseWave THEN RETURN CHASE_STATE
  RETURN SCATTER_STATE
END FUNCTION

FUNCTION HasTarget(ghost AS Pursuer)
  IF IsPlayed(ghost) OR IsStraying(ghost) THEN RETURN FALSE
  RETURN ghost.place = RETURNING OR (ghost.place = ROAMING AND NOT ghost.isBlue)
END FUNCTION

FUNCTION ShowsWorking(who)
  RETURN StateOf(ghosts(who)) = CHASE_STATE AND HasTarget(ghosts(who))
END FUNCTION

' By the game's own measure, between the two tiles that Clyde's rule compared.
FUNCTION ClydesGap
  DIM across = ghosts(CLYDE).ahead.x - ghosts(CLYDE).prey.x
  RETURN Distance(across, ghosts(CLYDE).ahead.y - ghosts(CLYDE).prey.y)
END FUNCTION

FUNCTION Barred(who, way)
  RETURN ghosts(who).decision.barred(way)
END FUNCTION

FUNCTION IsScored(who, way)
  RETURN Barred(who, way) = NOT_BARRED AND NOT ghosts(who).decision.isRandom
END FUNCTION
