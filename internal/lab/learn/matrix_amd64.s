//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// BEGIN puts the cells in SI, a row's bytes in DX, the signals from R8 up to R9, and the vector in DI.
#define BEGIN \
	MOVQ cells+0(FP), SI; \
	MOVQ width+8(FP), DX; \
	SHLQ $2, DX; \
	MOVQ signals+16(FP), R8; \
	MOVQ count+24(FP), R9; \
	LEAQ (R8)(R9*signal__size), R9; \
	MOVQ vector+32(FP), DI

// SIGNAL points AX at the row of the signal at BX, fills Y8 with its value, and moves BX on.
#define SIGNAL \
	MOVL         signal_row(BX), AX; \
	IMULQ        DX, AX; \
	ADDQ         SI, AX; \
	VBROADCASTSS signal_value(BX), Y8; \
	ADDQ         $signal__size, BX

// A strip is the columns that are held in registers while every signal goes by.
#define NARROW(op) op(0, Y0); op(32, Y1)
#define WIDE(op) NARROW(op); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)

#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define SKIP(at, y)
#define GATHER(at, y) VFMADD231PS at(AX), Y8, y
#define SCATTER(at, y) VMOVUPS at(AX), Y9; VFMADD231PS y, Y8, Y9; VMOVUPS Y9, at(AX)

// STRIPS works through strips of so many bytes, for as long as the CX bytes that are left of a row hold one.
#define STRIPS(each, bytes, op, finish, strip, next, done) \
strip: \
	CMPQ CX, $bytes; \
	JB   done; \
	each(LOAD); \
	MOVQ R8, BX; \
next: \
	SIGNAL; \
	each(op); \
	CMPQ BX, R9; \
	JB   next; \
	each(finish); \
	ADDQ $bytes, SI; \
	ADDQ $bytes, DI; \
	SUBQ $bytes, CX; \
	JMP  strip; \
done:

// func gatherAVX2(cells *float32, width int, signals *signal, count int, vector *float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	BEGIN
	MOVQ DX, CX
	STRIPS(WIDE, 256, GATHER, STORE, wide, nextWide, rest)
	STRIPS(NARROW, 64, GATHER, STORE, narrow, nextNarrow, done)
	VZEROUPPER
	RET

// func scatterAVX2(cells *float32, width int, signals *signal, count int, vector *float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-40
	BEGIN
	MOVQ DX, CX
	STRIPS(WIDE, 256, SCATTER, SKIP, wide, nextWide, rest)
	STRIPS(NARROW, 64, SCATTER, SKIP, narrow, nextNarrow, done)
	VZEROUPPER
	RET

// func projectAVX2(cells *float32, width int, signals *signal, count int, vector, dst *float32)
TEXT ·projectAVX2(SB), NOSPLIT, $0-48
	BEGIN
	MOVQ dst+40(FP), R10

next:
	MOVL   signal_row(R8), BX
	MOVQ   BX, AX
	IMULQ  DX, AX
	ADDQ   SI, AX
	VXORPS Y0, Y0, Y0
	XORL   CX, CX

columns:
	VMOVUPS     0(DI)(CX*1), Y1
	VMOVUPS     32(DI)(CX*1), Y2
	VFMADD231PS 0(AX)(CX*1), Y1, Y0
	VFMADD231PS 32(AX)(CX*1), Y2, Y0
	ADDQ        $64, CX
	CMPQ        CX, DX
	JB          columns

	// Fold the eight sums into one.
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, (R10)(BX*4)
	ADDQ         $signal__size, R8
	CMPQ         R8, R9
	JB           next
	VZEROUPPER
	RET

// func positivesAVX2(numbers *float32, count int) uint64
TEXT ·positivesAVX2(SB), NOSPLIT, $0-24
	MOVQ   numbers+0(FP), SI
	MOVQ   count+8(FP), CX
	VXORPS Y0, Y0, Y0
	XORL   BX, BX

next:
	VCMPPS    $1, -32(SI)(CX*4), Y0, Y1 // 0 is less than
	VMOVMSKPS Y1, AX
	SHLQ      $8, BX
	ORQ       AX, BX
	SUBQ      $8, CX
	JNZ       next
	MOVQ      BX, ret+16(FP)
	VZEROUPPER
	RET
