//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BLOCK (2*const_blockUnits) // bytes of first units that Y0 to Y15 hold
#define HALF (BLOCK/2)             // bytes of first units whose pairs have a bit each in one word

// EACH applies op to the registers that hold a block, each with its offset.
#define EACH(op) \
	op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7); \
	op(256, Y8); op(288, Y9); op(320, Y10); op(352, Y11); op(384, Y12); op(416, Y13); op(448, Y14); op(480, Y15)

#define LOAD(at, y) VMOVDQU at(DI), y
#define STORE(at, y) VMOVDQU y, at(DI)
#define MINUS(at, y) VPSUBW at(AX), y, y
#define PLUS(at, y) VPADDW at(AX), y, y

// ROWS applies op to a block of the weights of each of so many inputs.
#define ROWS(op, inputs, count, loop, done) \
	MOVQ    inputs, BX; \
	MOVQ    count, CX; \
	TESTQ   CX, CX; \
	JZ      done; \
loop: \
	MOVWLZX -2(BX)(CX*2), AX; \
	IMULQ   DX, AX; \
	ADDQ    SI, AX; \
	EACH(op); \
	DECQ    CX; \
	JNZ     loop; \
done:

// func updateAVX2(rows *int16, units int, first *sums, gone, come []uint16)
TEXT ·updateAVX2(SB), NOSPLIT, $0-72
	MOVQ rows+0(FP), SI
	MOVQ units+8(FP), DX
	MOVQ first+16(FP), DI
	ADDQ DX, DX // a row's bytes
	MOVQ DX, R8 // those that are left

block:
	EACH(LOAD)
	ROWS(MINUS, gone_base+24(FP), gone_len+32(FP), subtract, subtracted)
	ROWS(PLUS, come_base+48(FP), come_len+56(FP), add, added)
	EACH(STORE)
	ADDQ $BLOCK, SI
	ADDQ $BLOCK, DI
	SUBQ $BLOCK, R8
	JNZ  block
	VZEROUPPER
	RET

#define CLIP(from, y) VPMAXSW from, Y14, y; VPMINSW Y15, y, y
#define KEEP(at, y) CLIP((at)(SI), y); VMOVDQU y, (at)(R8)

// MARK stores 64 clipped units, and sets a bit in marks for each pair that is not off.
#define MARK(at, marks) \
	KEEP(at+0, Y0); KEEP(at+32, Y1); KEEP(at+64, Y2); KEEP(at+96, Y3); \
	VPACKSSDW Y1, Y0, Y0; \
	VPACKSSDW Y3, Y2, Y2; \
	VPACKSSWB Y2, Y0, Y0; \
	VPERMD    Y0, Y13, Y0; \
	VPCMPGTB  Y14, Y0, Y0; \
	VPMOVMSKB Y0, marks

// FEED adds the pair of units in Y8, times eight pairs of weights, to sums.
#define FEED(weights, sums) VPMADDWD weights, Y8, Y9; VPADDD Y9, sums, sums

// NARROW turns the sixteen sums of low and high into clipped units in low.
#define NARROW(low, high) \
	VPSRAD    $const_netShift, low, low; \
	VPSRAD    $const_netShift, high, high; \
	VPACKSSDW high, low, low; \
	VPERMQ    $0xd8, low, low; \
	CLIP(low, low)

// SECOND feeds the second layer with those pairs of half a block that have a bit in marks.
#define SECOND(half, marks, loop, done) \
	TESTQ        marks, marks; \
	JZ           done; \
loop: \
	TZCNTQ       marks, AX; \
	VPBROADCASTD (half*HALF)(R8)(AX*4), Y8; \
	SHLQ         $6, AX; \
	FEED((half*HALF*const_SecondUnits+0)(R10)(AX*1), Y10); \
	FEED((half*HALF*const_SecondUnits+32)(R10)(AX*1), Y11); \
	BLSRQ        marks, marks; \
	JNZ          loop; \
done:

// func forwardAVX2(h *Head, first *sums, weights []PairWeights) int32
TEXT ·forwardAVX2(SB), 0, $576-44
	MOVQ h+0(FP), DI
	MOVQ first+8(FP), SI
	MOVQ weights_base+16(FP), R10
	MOVQ weights_len+24(FP), R11

	// R8 is room for a block of units, on a cache line.
	LEAQ 63(SP), R8
	ANDQ $-64, R8

	// Y14 and Y15 are the least and the most of a unit.
	VPXOR        Y14, Y14, Y14
	MOVL         $const_MaxUnit, AX
	VMOVD        AX, X15
	VPBROADCASTW X15, Y15

	// Y13 undoes the order that packing leaves.
	MOVQ      $0x0703060205010400, AX
	VMOVQ     AX, X13
	VPMOVZXBD X13, Y13

	// Y10 and Y11 are the second layer's sums.
	VMOVDQU (Head_SecondBias+0)(DI), Y10
	VMOVDQU (Head_SecondBias+32)(DI), Y11

block:
	// Most units are off, so only the pairs with a bit in BX and DX feed the second layer.
	MARK(0, BX)
	MARK(128, AX)
	SHLQ $32, AX
	ORQ  AX, BX
	MARK(256, DX)
	MARK(384, AX)
	SHLQ $32, AX
	ORQ  AX, DX
	SECOND(0, BX, low, fedLow)
	SECOND(1, DX, high, fedHigh)
	ADDQ $BLOCK, SI
	ADDQ $(BLOCK*const_SecondUnits), R10
	SUBQ $(const_blockUnits/2), R11
	JNZ  block

	NARROW(Y10, Y11)
	VMOVDQU Y10, (R8)

	VMOVDQU (Head_ThirdBias+0)(DI), Y0
	VMOVDQU (Head_ThirdBias+32)(DI), Y1
	VMOVDQU (Head_ThirdBias+64)(DI), Y2
	VMOVDQU (Head_ThirdBias+96)(DI), Y3
	LEAQ    Head_Third(DI), AX
	XORL    R9, R9

third:
	VPBROADCASTD (R8)(R9*1), Y8
	FEED(0(AX), Y0)
	FEED(32(AX), Y1)
	FEED(64(AX), Y2)
	FEED(96(AX), Y3)
	ADDQ         $128, AX
	ADDQ         $4, R9
	CMPQ         R9, $(2*const_SecondUnits)
	JB           third

	NARROW(Y0, Y1)
	NARROW(Y2, Y3)
	VPMADDWD (Head_Output+0)(DI), Y0, Y0
	VPMADDWD (Head_Output+32)(DI), Y2, Y2
	VPADDD   Y2, Y0, Y0

	// Fold the eight sums into one.
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	ADDL         Head_OutputBias(DI), AX
	MOVL         AX, ret+40(FP)
	VZEROUPPER
	RET
