' The maze. Its text is all that there is to it: engine/maze_reading.bas explains the letters.

' paint maze
'   size: up to 28 by 31
'   # wall: #5A6078
'   . dot: #FFD0A8 dot
'   o energizer: #FFD0A8 disc
'   _ path: clear
'   P start: #FFE218 disc, one or two, leaves _
'   F treasure: #FF3030 disc, one or two, leaves _
'   t tunnel: #17524A
'   h house: #4A2A58
'   = door: #FFA0D8 bar
'   ^ no up: #9098B8 letter on #3A2C1C
'   : no-up dot: #FFD0A8 dot on #3A2C1C
'   * torch: #FFA030 disc on #5A6078
Mazes:
DATA "###*#######*###*#######*####"
DATA "############################"
DATA "#......###........###......#"
DATA "#o####.###.######.###.####o#"
DATA "#.#*##.###.######.###.#*##.#"
DATA "#.####.###.######.###.####.#"
DATA "#..........######..........#"
DATA "####.#####.######.#####.####"
DATA "#*##.#####.######.#####.#*##"
DATA "####.#####.######.#####.####"
DATA "#......##__________##......#"
DATA "#.####.##_###==###_##.####.#"
DATA "#.####.##_#hhhhhh#_##.####.#"
DATA "#.####..._#hhhhhh#_...####.#"
DATA "#.#*##.##_#hhhhhh#_##.#*##.#"
DATA "#.####.##_########_##.####.#"
DATA "#......##____FF____##......#"
DATA "####.####.########.####.####"
DATA "####.#*##.########.#*##.####"
DATA "####.####.########.####.####"
DATA "tttt.........##.........tttt"
DATA "####.##.####.##.####.##.####"
DATA "####.##.####.##.####.##.####"
DATA "####.##.####.##.####.##.####"
DATA "#....##......PP......##....#"
DATA "#.##.#####.######.#####.##.#"
DATA "#.##.#####.######.#####.##.#"
DATA "#o##.##*##.######.#*###.##o#"
DATA "#.##.#####.######.#####.##.#"
DATA "#..........................#"
DATA "############################"
DATA LAST_MAZE
