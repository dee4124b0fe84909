import v8 from 'node:v8';

// By default the heap may reach four times its live size before it is collected, so a long export would fill it with garbage.
v8.setFlagsFromString('--heap-growing-percent=50');
