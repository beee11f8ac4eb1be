0:2(5): error: syntax error
0(1) : error C0000: bad
ERROR: 0:3: 'x' : undeclared identifier
