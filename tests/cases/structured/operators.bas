DIM a = 7, b = -2, wide = $FFFFFF
PRINT a \ b; a MOD b; -a MOD 3; 7.9 \ 2.9; 1 + a MOD 4 * 2; a \ 2 * 2
PRINT (wide AND $F00000) = $F00000; HEX$(wide >> 4); (1 << 23) = 2 ^ 23; 1 << 24; a XOR 2; NOT a
PRINT (wide + 1) AND 1
