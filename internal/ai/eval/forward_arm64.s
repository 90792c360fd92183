//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BLOCK 256 // bytes of first units that V0 to V15 hold

// Go's assembler lacks these instructions. They take the numbers of V registers, the destination last.
#define SMAX(m, n, d) WORD $(0x4e606400 | m<<16 | n<<5 | d)   // the greater, in 16 bits
#define SMLAL(m, n, d) WORD $(0x0e608000 | m<<16 | n<<5 | d)  // add the products of the low halves, in 32 bits
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d) // the same of the high halves
#define SQSHRUN(n, d) WORD $(0x2f008400 | (32-const_netShift)<<16 | n<<5 | d)  // shift, and fit into the low half's unsigned 16 bits
#define SQSHRUN2(n, d) WORD $(0x6f008400 | (32-const_netShift)<<16 | n<<5 | d) // the same into the high half

// EACH applies op to the registers of a block, four at a time.
#define EACH(op) op(V0, V1, V2, V3); op(V4, V5, V6, V7); op(V8, V9, V10, V11); op(V12, V13, V14, V15)

// LOAD and STORE move R4 on.
#define LOAD(a, b, c, d) VLD1.P 64(R4), [a.H8, b.H8, c.H8, d.H8]
#define STORE(a, b, c, d) VST1.P [a.H8, b.H8, c.H8, d.H8], 64(R4)

#define WEIGH(op, a, b, c, d) \
	LOAD(V16, V17, V18, V19); \
	op V16.H8, a.H8, a.H8; op V17.H8, b.H8, b.H8; op V18.H8, c.H8, c.H8; op V19.H8, d.H8, d.H8
#define MINUS(a, b, c, d) WEIGH(VSUB, a, b, c, d)
#define PLUS(a, b, c, d) WEIGH(VADD, a, b, c, d)

// ROWS applies op to a block of the weights of each of so many inputs.
#define ROWS(op, inputs, count, loop, done) \
	MOVD    inputs, R3; \
	MOVD    count, R6; \
	CBZ     R6, done; \
loop: \
	MOVHU.P 2(R3), R4; \
	MADD    R7, R0, R4, R4; \
	EACH(op); \
	SUB     $1, R6; \
	CBNZ    R6, loop; \
done:

// func updateNEON(rows *int16, units int, first *sums, gone, come []uint16)
TEXT ·updateNEON(SB), NOSPLIT, $0-72
	MOVD rows+0(FP), R0
	MOVD units+8(FP), R7
	MOVD first+16(FP), R1
	ADD  R7, R7 // a row's bytes
	MOVD R7, R8 // those that are left

block:
	MOVD R1, R4
	EACH(LOAD)
	ROWS(MINUS, gone_base+24(FP), gone_len+32(FP), subtract, subtracted)
	ROWS(PLUS, come_base+48(FP), come_len+56(FP), add, added)
	MOVD R1, R4
	EACH(STORE)
	ADD  $BLOCK, R0
	ADD  $BLOCK, R1
	SUB  $BLOCK, R8
	CBNZ R8, block
	RET

// TAKE clears the lowest bit of R3, and leaves its number in R4.
#define TAKE \
	RBIT R3, R4; \
	CLZ  R4, R4; \
	SUB  $1, R3, R5; \
	AND  R5, R3

// FLOOR raises four registers' units to 0.
#define FLOOR(a, b, c, d) SMAX(30, a, a); SMAX(30, b, b); SMAX(30, c, c); SMAX(30, d, d)
#define CEIL(v) VUMIN V31.H8, v.H8, v.H8

// KEEP stores 32 clipped units at R4. It leaves in a one byte for each pair, with that pair's bit unless it is off.
#define KEEP(a, b, c, d) \
	CEIL(a); CEIL(b); CEIL(c); CEIL(d); \
	STORE(a, b, c, d); \
	VADDP  b.H8, a.H8, a.H8; \
	VADDP  d.H8, c.H8, c.H8; \
	VCMTST a.H8, a.H8, a.H8; \
	VCMTST c.H8, c.H8, c.H8; \
	VUZP1  c.B16, a.B16, a.B16; \
	VAND   V29.B16, a.B16, a.B16

// V20 to V27 are the sums of sixteen units, with two lanes for each: one for either input of a pair.
#define ZERO(v) VEOR v.B16, v.B16, v.B16
#define BEGIN ZERO(V20); ZERO(V21); ZERO(V22); ZERO(V23); ZERO(V24); ZERO(V25); ZERO(V26); ZERO(V27)

// FEED adds to the sums the pair of inputs at R5, times the sixteen pairs of weights at R4.
#define FEED \
	VLD1R (R5), [V28.S4]; \
	VLD1  (R4), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	SMLAL(28, 16, 20); SMLAL2(28, 16, 21); SMLAL(28, 17, 22); SMLAL2(28, 17, 23); \
	SMLAL(28, 18, 24); SMLAL2(28, 18, 25); SMLAL(28, 19, 26); SMLAL2(28, 19, 27)

#define JOIN(low, high, bias) VADDP high.S4, low.S4, low.S4; VADD low.S4, bias.S4, bias.S4

// FINISH turns the sums, and the biases at R4, into clipped units in V0 and V1.
#define FINISH \
	VLD1 (R4), [V16.S4, V17.S4, V18.S4, V19.S4]; \
	JOIN(V20, V21, V16); JOIN(V22, V23, V17); JOIN(V24, V25, V18); JOIN(V26, V27, V19); \
	SQSHRUN(16, 0); SQSHRUN2(17, 0); SQSHRUN(18, 1); SQSHRUN2(19, 1); \
	CEIL(V0); CEIL(V1)

// func forwardNEON(h *Head, first *sums, weights []PairWeights) int32
TEXT ·forwardNEON(SB), 0, $256-44
	MOVD h+0(FP), R1
	MOVD first+8(FP), R0
	MOVD $units-256(SP), R2 // room for a block of units

	// V29 has a bit for each of eight bytes. V30 and V31 are the least and the most of a unit.
	MOVD $0x8040201008040201, R4
	VDUP R4, V29.D2
	ZERO(V30)
	MOVD $const_MaxUnit, R4
	VDUP R4, V31.H8

	// Each block of the first layer adds to the second layer's sums.
	BEGIN
	MOVD weights_base+16(FP), R6
	MOVD weights_len+24(FP), R8

first:
	MOVD R0, R4
	EACH(LOAD)

	// Most units are off, so only the pairs with a bit in R3 feed the second layer.
	FLOOR(0, 1, 2, 3); FLOOR(4, 5, 6, 7); FLOOR(8, 9, 10, 11); FLOOR(12, 13, 14, 15)
	MOVD  R2, R4
	EACH(KEEP)
	VADDP V4.B16, V0.B16, V0.B16
	VADDP V12.B16, V8.B16, V8.B16
	VADDP V8.B16, V0.B16, V0.B16
	VADDP V0.B16, V0.B16, V0.B16
	VMOV  V0.D[0], R3
	CBZ   R3, fed

second:
	TAKE
	ADD  R4<<2, R2, R5
	ADD  R4<<6, R6, R4
	FEED
	CBNZ R3, second

fed:
	ADD  $BLOCK, R0
	ADD  $(BLOCK*const_SecondUnits), R6
	SUB  $(BLOCK/4), R8 // the pairs in a block
	CBNZ R8, first

	ADD  $Head_SecondBias, R1, R4
	FINISH
	VST1 [V0.H8, V1.H8], (R2)

	// The third layer goes sixteen units at a time, of which R8 counts the bytes. V2 and V3 sum the output.
	ZERO(V2)
	ZERO(V3)
	ADD $(2*const_SecondUnits), R2, R9

half:
	BEGIN
	ADD  $Head_Third, R1, R4
	ADD  R8<<1, R4
	MOVD R2, R5

third:
	FEED
	ADD $(4*const_ThirdUnits), R4
	ADD $4, R5
	CMP R9, R5
	BNE third

	ADD  $Head_ThirdBias, R1, R4
	ADD  R8<<1, R4
	FINISH
	ADD  $Head_Output, R1, R4
	ADD  R8, R4
	VLD1 (R4), [V16.H8, V17.H8]
	SMLAL(16, 0, 2); SMLAL2(16, 0, 3); SMLAL(17, 1, 2); SMLAL2(17, 1, 3)
	ADD  $32, R8
	CMP  $(2*const_ThirdUnits), R8
	BNE  half

	VADD  V3.S4, V2.S4, V2.S4
	VADDV V2.S4, V2
	VMOV  V2.S[0], R4
	MOVW  Head_OutputBias(R1), R5
	ADDW  R5, R4
	MOVW  R4, ret+40(FP)
	RET
