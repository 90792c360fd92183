//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ROW (2*const_FirstUnits) // bytes of weights for one input
#define BLOCK 256                // bytes of first units that Y0 to Y7 hold

// EACH applies op to the registers of a block, each with its offset.
#define EACH(op) \
	op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); \
	op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)

#define BIAS(at, y) VMOVDQU (Net_FirstBias+at)(SI), y
#define WEIGH(at, y) VPADDW at(AX), y, y
#define CLIP(y) VPMAXSW Y14, y, y; VPMINSW Y15, y, y

// KEEP stores sixteen clipped units, and sets a bit in BX for each pair that is not off.
#define KEEP(at, y) \
	CLIP(y); \
	VMOVDQU   y, at(R8); \
	VPCMPGTD  Y14, y, y; \
	VMOVMSKPS y, AX; \
	SHLQ      $(at/4), AX; \
	ORQ       AX, BX

// TAKE clears the lowest bit of BX, and adds that input's row of the weights at offset.
#define TAKE(offset) \
	TZCNTQ BX, AX; \
	IMUL3Q $ROW, AX, AX; \
	LEAQ   (Net_First+offset)(SI)(AX*1), AX; \
	EACH(WEIGH); \
	BLSRQ  BX, BX

// FEED adds the pair of units in Y8, times eight pairs of weights, to sums.
#define FEED(weights, sums) VPMADDWD weights, Y8, Y9; VPADDD Y9, sums, sums

// NARROW turns the sixteen sums of low and high into clipped units in low.
#define NARROW(low, high) \
	VPSRAD    $const_netShift, low, low; \
	VPSRAD    $const_netShift, high, high; \
	VPACKSSDW high, low, low; \
	VPERMQ    $0xd8, low, low; \
	CLIP(low)

// func forwardAVX2(n *Net, h *Head, men, kings uint64) int32
TEXT ·forwardAVX2(SB), 0, $320-36
	MOVQ n+0(FP), SI
	MOVQ h+8(FP), DI

	// R8 is room for a layer's units, on a cache line.
	LEAQ 63(SP), R8
	ANDQ $-64, R8

	// Y14 and Y15 are the least and the most of a unit.
	VPXOR        Y14, Y14, Y14
	MOVL         $const_MaxUnit, AX
	VMOVD        AX, X15
	VPBROADCASTW X15, Y15

	// Y10 and Y11 are the second layer's sums, which each block of the first adds to.
	VMOVDQU (Head_SecondBias+0)(DI), Y10
	VMOVDQU (Head_SecondBias+32)(DI), Y11
	LEAQ    Head_Second(DI), DX
	MOVL    $(ROW/BLOCK), R9

first:
	EACH(BIAS)
	MOVQ  men+16(FP), BX
	TESTQ BX, BX
	JZ    crowned

men:
	TAKE(0)
	JNZ men

crowned:
	MOVQ  kings+24(FP), BX
	TESTQ BX, BX
	JZ    summed

kings:
	TAKE(64*ROW)
	JNZ kings

summed:
	// Most units are off, so only the pairs with a bit in BX feed the second layer.
	EACH(KEEP)
	TESTQ BX, BX
	JZ    fed

second:
	TZCNTQ       BX, AX
	VPBROADCASTD (R8)(AX*4), Y8
	SHLQ         $6, AX
	FEED(0(DX)(AX*1), Y10)
	FEED(32(DX)(AX*1), Y11)
	BLSRQ        BX, BX
	JNZ          second

fed:
	ADDQ $BLOCK, SI
	ADDQ $(BLOCK*const_SecondUnits), DX
	DECL R9
	JNZ  first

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
	MOVL         AX, ret+32(FP)
	VZEROUPPER
	RET
