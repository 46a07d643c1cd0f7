; ModuleID = 'c/library.c'
source_filename = "c/library.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.queue = type { i64, i64, i64 }
%struct.FILE = type opaque
%struct.pair = type { double, double }
%struct.header = type { i64, i32, i32 }

@queues = internal unnamed_addr global [96 x %struct.queue] zeroinitializer, align 16
@strtok.rest = internal unnamed_addr global i8* null, align 8
@__ctype_b_loc.table = internal constant <{ [256 x i16], [128 x i16] }> <{ [256 x i16] [i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 8195, i16 8194, i16 8194, i16 8194, i16 8194, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 24577, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -10232, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -11000, i16 -11000, i16 -11000, i16 -11000, i16 -11000, i16 -11000, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -15096, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 -10744, i16 -10744, i16 -10744, i16 -10744, i16 -10744, i16 -10744, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -14840, i16 -16380, i16 -16380, i16 -16380, i16 -16380, i16 2], [128 x i16] zeroinitializer }>, align 16
@__ctype_b_loc.zero = internal constant i16* getelementptr inbounds (<{ [256 x i16], [128 x i16] }>, <{ [256 x i16], [128 x i16] }>* @__ctype_b_loc.table, i64 0, i32 0, i64 128), align 8
@__ctype_tolower_loc.table = internal constant [384 x i32] [i32 128, i32 129, i32 130, i32 131, i32 132, i32 133, i32 134, i32 135, i32 136, i32 137, i32 138, i32 139, i32 140, i32 141, i32 142, i32 143, i32 144, i32 145, i32 146, i32 147, i32 148, i32 149, i32 150, i32 151, i32 152, i32 153, i32 154, i32 155, i32 156, i32 157, i32 158, i32 159, i32 160, i32 161, i32 162, i32 163, i32 164, i32 165, i32 166, i32 167, i32 168, i32 169, i32 170, i32 171, i32 172, i32 173, i32 174, i32 175, i32 176, i32 177, i32 178, i32 179, i32 180, i32 181, i32 182, i32 183, i32 184, i32 185, i32 186, i32 187, i32 188, i32 189, i32 190, i32 191, i32 192, i32 193, i32 194, i32 195, i32 196, i32 197, i32 198, i32 199, i32 200, i32 201, i32 202, i32 203, i32 204, i32 205, i32 206, i32 207, i32 208, i32 209, i32 210, i32 211, i32 212, i32 213, i32 214, i32 215, i32 216, i32 217, i32 218, i32 219, i32 220, i32 221, i32 222, i32 223, i32 224, i32 225, i32 226, i32 227, i32 228, i32 229, i32 230, i32 231, i32 232, i32 233, i32 234, i32 235, i32 236, i32 237, i32 238, i32 239, i32 240, i32 241, i32 242, i32 243, i32 244, i32 245, i32 246, i32 247, i32 248, i32 249, i32 250, i32 251, i32 252, i32 253, i32 254, i32 -1, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127, i32 128, i32 129, i32 130, i32 131, i32 132, i32 133, i32 134, i32 135, i32 136, i32 137, i32 138, i32 139, i32 140, i32 141, i32 142, i32 143, i32 144, i32 145, i32 146, i32 147, i32 148, i32 149, i32 150, i32 151, i32 152, i32 153, i32 154, i32 155, i32 156, i32 157, i32 158, i32 159, i32 160, i32 161, i32 162, i32 163, i32 164, i32 165, i32 166, i32 167, i32 168, i32 169, i32 170, i32 171, i32 172, i32 173, i32 174, i32 175, i32 176, i32 177, i32 178, i32 179, i32 180, i32 181, i32 182, i32 183, i32 184, i32 185, i32 186, i32 187, i32 188, i32 189, i32 190, i32 191, i32 192, i32 193, i32 194, i32 195, i32 196, i32 197, i32 198, i32 199, i32 200, i32 201, i32 202, i32 203, i32 204, i32 205, i32 206, i32 207, i32 208, i32 209, i32 210, i32 211, i32 212, i32 213, i32 214, i32 215, i32 216, i32 217, i32 218, i32 219, i32 220, i32 221, i32 222, i32 223, i32 224, i32 225, i32 226, i32 227, i32 228, i32 229, i32 230, i32 231, i32 232, i32 233, i32 234, i32 235, i32 236, i32 237, i32 238, i32 239, i32 240, i32 241, i32 242, i32 243, i32 244, i32 245, i32 246, i32 247, i32 248, i32 249, i32 250, i32 251, i32 252, i32 253, i32 254, i32 255], align 16
@__ctype_tolower_loc.zero = internal constant i32* getelementptr inbounds ([384 x i32], [384 x i32]* @__ctype_tolower_loc.table, i64 0, i64 128), align 8
@__ctype_toupper_loc.table = internal constant [384 x i32] [i32 128, i32 129, i32 130, i32 131, i32 132, i32 133, i32 134, i32 135, i32 136, i32 137, i32 138, i32 139, i32 140, i32 141, i32 142, i32 143, i32 144, i32 145, i32 146, i32 147, i32 148, i32 149, i32 150, i32 151, i32 152, i32 153, i32 154, i32 155, i32 156, i32 157, i32 158, i32 159, i32 160, i32 161, i32 162, i32 163, i32 164, i32 165, i32 166, i32 167, i32 168, i32 169, i32 170, i32 171, i32 172, i32 173, i32 174, i32 175, i32 176, i32 177, i32 178, i32 179, i32 180, i32 181, i32 182, i32 183, i32 184, i32 185, i32 186, i32 187, i32 188, i32 189, i32 190, i32 191, i32 192, i32 193, i32 194, i32 195, i32 196, i32 197, i32 198, i32 199, i32 200, i32 201, i32 202, i32 203, i32 204, i32 205, i32 206, i32 207, i32 208, i32 209, i32 210, i32 211, i32 212, i32 213, i32 214, i32 215, i32 216, i32 217, i32 218, i32 219, i32 220, i32 221, i32 222, i32 223, i32 224, i32 225, i32 226, i32 227, i32 228, i32 229, i32 230, i32 231, i32 232, i32 233, i32 234, i32 235, i32 236, i32 237, i32 238, i32 239, i32 240, i32 241, i32 242, i32 243, i32 244, i32 245, i32 246, i32 247, i32 248, i32 249, i32 250, i32 251, i32 252, i32 253, i32 254, i32 -1, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 123, i32 124, i32 125, i32 126, i32 127, i32 128, i32 129, i32 130, i32 131, i32 132, i32 133, i32 134, i32 135, i32 136, i32 137, i32 138, i32 139, i32 140, i32 141, i32 142, i32 143, i32 144, i32 145, i32 146, i32 147, i32 148, i32 149, i32 150, i32 151, i32 152, i32 153, i32 154, i32 155, i32 156, i32 157, i32 158, i32 159, i32 160, i32 161, i32 162, i32 163, i32 164, i32 165, i32 166, i32 167, i32 168, i32 169, i32 170, i32 171, i32 172, i32 173, i32 174, i32 175, i32 176, i32 177, i32 178, i32 179, i32 180, i32 181, i32 182, i32 183, i32 184, i32 185, i32 186, i32 187, i32 188, i32 189, i32 190, i32 191, i32 192, i32 193, i32 194, i32 195, i32 196, i32 197, i32 198, i32 199, i32 200, i32 201, i32 202, i32 203, i32 204, i32 205, i32 206, i32 207, i32 208, i32 209, i32 210, i32 211, i32 212, i32 213, i32 214, i32 215, i32 216, i32 217, i32 218, i32 219, i32 220, i32 221, i32 222, i32 223, i32 224, i32 225, i32 226, i32 227, i32 228, i32 229, i32 230, i32 231, i32 232, i32 233, i32 234, i32 235, i32 236, i32 237, i32 238, i32 239, i32 240, i32 241, i32 242, i32 243, i32 244, i32 245, i32 246, i32 247, i32 248, i32 249, i32 250, i32 251, i32 252, i32 253, i32 254, i32 255], align 16
@__ctype_toupper_loc.zero = internal constant i32* getelementptr inbounds ([384 x i32], [384 x i32]* @__ctype_toupper_loc.table, i64 0, i64 128), align 8
@state48 = internal unnamed_addr global i64 0, align 8
@optind = dso_local local_unnamed_addr global i32 1, align 4
@opterr = dso_local local_unnamed_addr global i32 1, align 4
@optopt = dso_local local_unnamed_addr global i32 63, align 4
@optarg = dso_local local_unnamed_addr global i8* null, align 8
@unused = internal unnamed_addr global i64 1342177344, align 8
@rear = internal unnamed_addr global i32 0, align 4
@terms = internal unnamed_addr global [31 x i32] [i32 -1726662223, i32 379960547, i32 1735697613, i32 1040273694, i32 1313901226, i32 1627687941, i32 -179304937, i32 -2073333483, i32 1780058412, i32 -1989503057, i32 -615974602, i32 344556628, i32 939512070, i32 -1249116260, i32 1507946756, i32 -812545463, i32 154635395, i32 1388815473, i32 -1926676823, i32 525320961, i32 -1009028674, i32 968117788, i32 -123449607, i32 1284210865, i32 435012392, i32 -2017506339, i32 -911064859, i32 -370259173, i32 1132637927, i32 1398500161, i32 -205601318], align 16
@letters = internal unnamed_addr global i8* null, align 8
@operands = internal unnamed_addr global i32 0, align 4
@stderr = external dso_local local_unnamed_addr global %struct.FILE*, align 8
@.str = private unnamed_addr constant [16 x i8] c"%s: %s -- '%c'\0A\00", align 1
@.str.1 = private unnamed_addr constant [28 x i8] c"option requires an argument\00", align 1
@.str.2 = private unnamed_addr constant [15 x i8] c"invalid option\00", align 1
@powers = internal unnamed_addr constant [128 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FF0163DA8000000, double 0x3E3FB33356D84A67 }, %struct.pair { double 0x3FF02C9A40000000, double 0xBE3887F9F1190835 }, %struct.pair { double 0x3FF04315E8000000, double 0x3E1B9FE12F5CE3E7 }, %struct.pair { double 0x3FF059B0D0000000, double 0x3E48AC2BA1D73E2A }, %struct.pair { double 0x3FF0706B28000000, double 0x3E3DDF6DDC6DC404 }, %struct.pair { double 0x3FF0874518000000, double 0x3E1D66F20230D7C9 }, %struct.pair { double 0x3FF09E3EC8000000, double 0x3E46379C1A290F03 }, %struct.pair { double 0x3FF0B55870000000, double 0xBE4833B784EB3A37 }, %struct.pair { double 0x3FF0CC9228000000, double 0x3E4B923FBA03DB83 }, %struct.pair { double 0x3FF0E3EC30000000, double 0x3E469E8D10103A17 }, %struct.pair { double 0x3FF0FB66B0000000, double 0xBDB2CE50DCDF6E22 }, %struct.pair { double 0x3FF11301D0000000, double 0x3DF25B50A4EBBF1B }, %struct.pair { double 0x3FF12ABDC0000000, double 0x3E1B0C72FEE4AEB5 }, %struct.pair { double 0x3FF1429AB0000000, double 0xBE356D2204CBEFE7 }, %struct.pair { double 0x3FF15A98C8000000, double 0x3E24B1CA24901AAE }, %struct.pair { double 0x3FF172B840000000, double 0xBE4C15742919041C }, %struct.pair { double 0x3FF18AF938000000, double 0x3E2191BD3777EE17 }, %struct.pair { double 0x3FF1A35BE8000000, double 0x3E4B7E5BA9E5B4C8 }, %struct.pair { double 0x3FF1BBE088000000, double 0xBE4FDD19632A70C7 }, %struct.pair { double 0x3FF1D48730000000, double 0x3E368B9AA7805B80 }, %struct.pair { double 0x3FF1ED5020000000, double 0x3E47E6C8E5C40D00 }, %struct.pair { double 0x3FF2063B88000000, double 0x3E18A3358EE3BAC1 }, %struct.pair { double 0x3FF21F4990000000, double 0x3E37DDC962552FD3 }, %struct.pair { double 0x3FF2387A70000000, double 0xBE38A9DC7993E052 }, %struct.pair { double 0x3FF251CE50000000, double 0xBE135670329F5521 }, %struct.pair { double 0x3FF26B4568000000, double 0xBE40EC1916D42CC6 }, %struct.pair { double 0x3FF284DFE0000000, double 0x3E3F5638096CF15D }, %struct.pair { double 0x3FF29E9DF8000000, double 0xBE470108F69ED175 }, %struct.pair { double 0x3FF2B87FD0000000, double 0x3E2B5B31FFBBD48D }, %struct.pair { double 0x3FF2D285A8000000, double 0xBE31BFCF4BFF6E2B }, %struct.pair { double 0x3FF2ECAFA8000000, double 0x3E33E2F5611CA0F4 }, %struct.pair { double 0x3FF306FE08000000, double 0x3E418DB8A96F46AD }, %struct.pair { double 0x3FF3217100000000, double 0xBE4D993E76563187 }, %struct.pair { double 0x3FF33C08B0000000, double 0x3E4320B7FA64E431 }, %struct.pair { double 0x3FF356C560000000, double 0xBE1B5803CDAE772E }, %struct.pair { double 0x3FF371A738000000, double 0xBE28AAC6AB1D7560 }, %struct.pair { double 0x3FF38CAE70000000, double 0xBE47D13CD3D2B1A8 }, %struct.pair { double 0x3FF3A7DB38000000, double 0xBE48D30048AF21B7 }, %struct.pair { double 0x3FF3C32DC0000000, double 0x3E489D47242000F9 }, %struct.pair { double 0x3FF3DEA650000000, double 0xBE4F6E5EEE525F6F }, %struct.pair { double 0x3FF3FA4508000000, double 0xBE4A9BFF22FA047F }, %struct.pair { double 0x3FF4160A20000000, double 0x3E3F72E29F84325C }, %struct.pair { double 0x3FF431F5D8000000, double 0x3E350A896DC70444 }, %struct.pair { double 0x3FF44E0860000000, double 0x3E18624B40C4DBD0 }, %struct.pair { double 0x3FF46A41F0000000, double 0xBE4717FD446D7686 }, %struct.pair { double 0x3FF486A2B8000000, double 0xBE41F6197F61F2E2 }, %struct.pair { double 0x3FF4A32AF0000000, double 0x3E2AFA7BCCE5B17A }, %struct.pair { double 0x3FF4BFDAD8000000, double 0xBE464EAEC715E343 }, %struct.pair { double 0x3FF4DCB298000000, double 0x3E3FDDD0D63B36EF }, %struct.pair { double 0x3FF4F9B278000000, double 0xBE362D35952CC275 }, %struct.pair { double 0x3FF516DAA0000000, double 0x3E467B320E0897A9 }, %struct.pair { double 0x3FF5342B58000000, double 0xBE362B07E20F57C4 }, %struct.pair { double 0x3FF551A4C8000000, double 0x3E42EC9076297631 }, %struct.pair { double 0x3FF56F4738000000, double 0xBE34AD8259913500 }, %struct.pair { double 0x3FF58D12D8000000, double 0xBE4B41C016D6A1EA }, %struct.pair { double 0x3FF5AB07E0000000, double 0xBE45BD5EB539B67F }, %struct.pair { double 0x3FF5C92688000000, double 0x3E42CA35B80E258E }, %struct.pair { double 0x3FF5E76F18000000, double 0xBE4296F5BC8B20DA }, %struct.pair { double 0x3FF605E1B8000000, double 0x3E376DC08B076F59 }, %struct.pair { double 0x3FF6247EB0000000, double 0x3E0D2AC258F87D03 }, %struct.pair { double 0x3FF6434638000000, double 0xBE4999E701C483C7 }, %struct.pair { double 0x3FF6623880000000, double 0x3E42A91124893ECF }, %struct.pair { double 0x3FF68155D8000000, double 0xBE4D9AB467BF1D47 }, %struct.pair { double 0x3FF6A09E68000000, double 0xBE380C4336F74D05 }, %struct.pair { double 0x3FF6C01278000000, double 0xBE47A12A08944AB3 }, %struct.pair { double 0x3FF6DFB240000000, double 0xBE4CD72E886EF8EA }, %struct.pair { double 0x3FF6FF7DF8000000, double 0x3E3519483CF87E1B }, %struct.pair { double 0x3FF71F75E8000000, double 0x3E2D8BEE7BA46E1E }, %struct.pair { double 0x3FF73F9A48000000, double 0x3E24B02E77AB934A }, %struct.pair { double 0x3FF75FEB58000000, double 0xBE3BD98374091656 }, %struct.pair { double 0x3FF7806950000000, double 0xBE00D1604F328FEC }, %struct.pair { double 0x3FF7A11470000000, double 0x3E4F580C36BEA881 }, %struct.pair { double 0x3FF7C1ED00000000, double 0x3E330C1327C49334 }, %struct.pair { double 0x3FF7E2F338000000, double 0xBE330B19DEFA2FD4 }, %struct.pair { double 0x3FF8042758000000, double 0xBE4E0F2F724F90CC }, %struct.pair { double 0x3FF8258998000000, double 0x3E34CCE128ACF88B }, %struct.pair { double 0x3FF8471A48000000, double 0xBE3DC385331AD094 }, %struct.pair { double 0x3FF868D998000000, double 0x3E4A2497640720ED }, %struct.pair { double 0x3FF88AC7D8000000, double 0x3E38A669966530BD }, %struct.pair { double 0x3FF8ACE540000000, double 0x3E415506DADD3E2B }, %struct.pair { double 0x3FF8CF3218000000, double 0xBE34ABB7410D55E3 }, %struct.pair { double 0x3FF8F1AE98000000, double 0x3E31577362B98274 }, %struct.pair { double 0x3FF9145B08000000, double 0x3E4C8FFE2C4530DA }, %struct.pair { double 0x3FF93737B0000000, double 0x3E29B8BC9E8A0388 }, %struct.pair { double 0x3FF95A44C8000000, double 0x3E4E4290774DA41B }, %struct.pair { double 0x3FF97D82A0000000, double 0xBE00D8D83A30B6F8 }, %struct.pair { double 0x3FF9A0F170000000, double 0x3E2940F737462137 }, %struct.pair { double 0x3FF9C49180000000, double 0x3E451F8480E3E236 }, %struct.pair { double 0x3FF9E86318000000, double 0x3E3E323231824CA8 }, %struct.pair { double 0x3FFA0C6678000000, double 0x3E4AEF2B2594D6D4 }, %struct.pair { double 0x3FFA309BF0000000, double 0xBE4DAE966539F470 }, %struct.pair { double 0x3FFA5503B0000000, double 0x3E41F12AE45A1225 }, %struct.pair { double 0x3FFA799E10000000, double 0x3E49859AC3796FD9 }, %struct.pair { double 0x3FFA9E6B58000000, double 0xBE44301205E0A6DE }, %struct.pair { double 0x3FFAC36BC0000000, double 0xBE0606431F9234CB }, %struct.pair { double 0x3FFAE89F98000000, double 0x3E35AD3AD5E8734D }, %struct.pair { double 0x3FFB0E0728000000, double 0x3E38DB66590842AD }, %struct.pair { double 0x3FFB33A2B8000000, double 0x3E13C57EBDAFF43A }, %struct.pair { double 0x3FFB597290000000, double 0xBE40D536338E3BF7 }, %struct.pair { double 0x3FFB7F76F0000000, double 0x3E47DAF237553D84 }, %struct.pair { double 0x3FFBA5B030000000, double 0x3E2420C930819679 }, %struct.pair { double 0x3FFBCC1E90000000, double 0x3E12F074891EE83D }, %struct.pair { double 0x3FFBF2C258000000, double 0x3E4EB8F0442046B8 }, %struct.pair { double 0x3FFC199BE0000000, double 0xBE43D56B1EEEF9A7 }, %struct.pair { double 0x3FFC40AB60000000, double 0xBD87C2C975903EF8 }, %struct.pair { double 0x3FFC67F130000000, double 0xBE3A82EB4B5DEC80 }, %struct.pair { double 0x3FFC8F6D98000000, double 0xBE4FC8C257729A1E }, %struct.pair { double 0x3FFCB720E0000000, double 0xBE48837CB757E1A1 }, %struct.pair { double 0x3FFCDF0B58000000, double 0xBE4511E031DD83B5 }, %struct.pair { double 0x3FFD072D48000000, double 0x3E403C4BDC687918 }, %struct.pair { double 0x3FFD2F8708000000, double 0x3DEB13E315BC2473 }, %struct.pair { double 0x3FFD5818E0000000, double 0xBE4822DBC6D12FD3 }, %struct.pair { double 0x3FFD80E318000000, double 0xBE3367C68447B063 }, %struct.pair { double 0x3FFDA9E600000000, double 0x3E4ED9942B84600D }, %struct.pair { double 0x3FFDD321F0000000, double 0x3E480DA3025B4AEF }, %struct.pair { double 0x3FFDFC9730000000, double 0x3E4BDCDAF5CB4656 }, %struct.pair { double 0x3FFE264618000000, double 0xBE4852F6BAF6C4F0 }, %struct.pair { double 0x3FFE502EE8000000, double 0xBE1D30027630BB40 }, %struct.pair { double 0x3FFE7A51F8000000, double 0x3E4E3A641A5AA459 }, %struct.pair { double 0x3FFEA4AFA0000000, double 0x3E452486CC2C7B9D }, %struct.pair { double 0x3FFECF4830000000, double 0xBE438CC07B927E77 }, %struct.pair { double 0x3FFEFA1BF0000000, double 0xBE39EA5D888E02DE }, %struct.pair { double 0x3FFF252B38000000, double 0xBE2288AD162F2D20 }, %struct.pair { double 0x3FFF507658000000, double 0x3E4B722A033A7C26 }, %struct.pair { double 0x3FFF7BFDB0000000, double 0xBE431A0F63B7625A }, %struct.pair { double 0x3FFFA7C180000000, double 0x3E39E90D82E90A7E }, %struct.pair { double 0x3FFFD3C228000000, double 0x3E4C7B8F884BADD2 }], align 16
@logarithms = internal unnamed_addr constant [91 x %struct.pair] [%struct.pair { double 0xBFD5D1BDBF581000, double 0x3D38D6BDC9C7C238 }, %struct.pair { double 0xBFD5262DEEB99000, double 0x3D3E1B9F70894A01 }, %struct.pair { double 0xBFD46D2D9C280000, double 0xBD359B275F67F75A }, %struct.pair { double 0xBFD3BDD24EB15000, double 0x3D3257B4970E6ED9 }, %struct.pair { double 0xBFD31871C9544000, double 0xBD184FAB94CECFD9 }, %struct.pair { double 0xBFD26561F1338000, double 0xBD38B48866FAA45F }, %struct.pair { double 0xBFD1BC794FD1D000, double 0x3D3CCF0C747BA7BE }, %struct.pair { double 0xBFD111CE4003F000, double 0x3D1B3237096B4B6B }, %struct.pair { double 0xBFD071B85FCD6000, double 0x3D3BCB8BA3E01A11 }, %struct.pair { double 0xBFCFA01C3BB58000, double 0x3D1A1F71FAE1D786 }, %struct.pair { double 0xBFCE598ED5A88000, double 0x3D0D134BCF1E98A1 }, %struct.pair { double 0xBFCD0FB7F2256000, double 0x3D0AF52B20633B29 }, %struct.pair { double 0xBFCBDC46AE344000, double 0xBD3625B4023D6505 }, %struct.pair { double 0xBFCA8BECFC882000, double 0xBD3E3185CF21B9CF }, %struct.pair { double 0xBFC9525A9CF46000, double 0x3D3297137D9F158F }, %struct.pair { double 0xBFC83040C91BC000, double 0xBD3E5B71C6E66F32 }, %struct.pair { double 0xBFC6F0D28AE56000, double 0xBD369737C93373DA }, %struct.pair { double 0xBFC5C94007598000, double 0x3D3A8D948CD23322 }, %struct.pair { double 0xBFC483BCCCE6E000, double 0xBD1EEA52723F6369 }, %struct.pair { double 0xBFC371FC201E8000, double 0xBD3EE8779B2D8ABC }, %struct.pair { double 0xBFC2423113BA6000, double 0x3D3E3A0078EE9D9C }, %struct.pair { double 0xBFC10F8E42254000, double 0x3D293B3843396307 }, %struct.pair { double 0xBFBFEC9131DC0000, double 0x3D354555D1AE6607 }, %struct.pair { double 0xBFBDB5270187C000, double 0xBD39277856AE181F }, %struct.pair { double 0xBFBB78C82BB10000, double 0x3D325EF7BC3987E7 }, %struct.pair { double 0xBFB9375E55594000, double 0xBD3EDDC37380C364 }, %struct.pair { double 0xBFB6F0D28AE58000, double 0x3D34B4641B664613 }, %struct.pair { double 0xBFB4E01108A34000, double 0xBD3AE5CFDF2C5AE5 }, %struct.pair { double 0xBFB28F83450EC000, double 0xBD3A8D75AA119769 }, %struct.pair { double 0xBFB0759835990000, double 0x3D3B8ECFE4B59987 }, %struct.pair { double 0xBFACAE72FB960000, double 0x3D3EFABF2025B1BE }, %struct.pair { double 0xBFA868A830840000, double 0x3D12623A134AC693 }, %struct.pair { double 0xBFA494ACC34D8000, double 0xBD211C78A56FD247 }, %struct.pair { double 0xBFA03D5D85E70000, double 0xBD3F778960ED29CF }, %struct.pair { double 0xBF98B31FACAA0000, double 0x3D33FC78A96E4964 }, %struct.pair { double 0xBF8FC0A8B0FC0000, double 0xBCDF1E7CF6D3A69C }, %struct.pair { double 0xBF7FE02A6B100000, double 0xBD19E23F0DDA40E4 }, %struct.pair zeroinitializer, %struct.pair { double 0x3F80101575880000, double 0x3D3BCE251998B506 }, %struct.pair { double 0x3F90205658930000, double 0x3D3611D27C8E8417 }, %struct.pair { double 0x3F974321D3D00000, double 0x3CFB4A690FE94778 }, %struct.pair { double 0x3F9F7A9B16780000, double 0x3D242AD9271BE7D7 }, %struct.pair { double 0x3FA35C8BFAA10000, double 0x3D38357D5EF9EB35 }, %struct.pair { double 0x3FA788595A358000, double 0xBD108B0D083B3A4C }, %struct.pair { double 0x3FAB35DD9B588000, double 0x3D3D5674D6CF558E }, %struct.pair { double 0x3FAEEA31C0068000, double 0x3D3C3DD83606D891 }, %struct.pair { double 0x3FB152B799BB4000, double 0xBD09BB2907030829 }, %struct.pair { double 0x3FB333D7F8184000, double 0xBCE692B6A81B8848 }, %struct.pair { double 0x3FB5188742260000, double 0x3D330A1D96258B3E }, %struct.pair { double 0x3FB700D30AEAC000, double 0x3CEC1E8DA99DED32 }, %struct.pair { double 0x3FB8A6477A91C000, double 0x3D3C28C0AF9BD6DF }, %struct.pair { double 0x3FBA956D3ECAC000, double 0x3D3E63794C02C4AF }, %struct.pair { double 0x3FBC40D6425A4000, double 0x3D3CB1121D1930DD }, %struct.pair { double 0x3FBE3707EE304000, double 0x3D20F684E6766ABD }, %struct.pair { double 0x3FBFE89139DBC000, double 0x3D356594D82F7A82 }, %struct.pair { double 0x3FC0CE7ECDCCC000, double 0x3D14652DABFF5447 }, %struct.pair { double 0x3FC1AA2B7E240000, double 0xBD31AC38DDE3B366 }, %struct.pair { double 0x3FC28753BC11A000, double 0x3D37494E359302E6 }, %struct.pair { double 0x3FC365FCB015A000, double 0xBD3FD3A0AFB9691B }, %struct.pair { double 0x3FC4462B9DC9C000, double 0xBD384858A711B062 }, %struct.pair { double 0x3FC527E5E4A1C000, double 0xBD34E60B8D4B411D }, %struct.pair { double 0x3FC60B3100B0A000, double 0xBD371456C988F814 }, %struct.pair { double 0x3FC6C9D07D204000, double 0xBCDC73FAFD9B2DCA }, %struct.pair { double 0x3FC7B00916516000, double 0xBD3AE75FCB067E57 }, %struct.pair { double 0x3FC871213750E000, double 0x3D3328EB42F9AF75 }, %struct.pair { double 0x3FC95A5ADCF70000, double 0x3D07F22858A0FF6F }, %struct.pair { double 0x3FCA1DFC40F1C000, double 0xBD301E0F004F3781 }, %struct.pair { double 0x3FCAE2CA6F672000, double 0x3D37A8D5AE54F550 }, %struct.pair { double 0x3FCBD087383BE000, double 0xBD2D4BC4595412B6 }, %struct.pair { double 0x3FCC97F8079D4000, double 0x3D23B161A8C6E6C5 }, %struct.pair { double 0x3FCD60A17F904000, double 0xBD35D6E06FC20D39 }, %struct.pair { double 0x3FCE2A877A6B2000, double 0x3D3823817787081A }, %struct.pair { double 0x3FCEF5ADE4DD0000, double 0xBCCA211565BB8E11 }, %struct.pair { double 0x3FCFC218BE620000, double 0x3D34BBA46F1CF6A0 }, %struct.pair { double 0x3FD047E60CDE8000, double 0x3D2DBDF10D397F3C }, %struct.pair { double 0x3FD09AA572E6C000, double 0x3D3B50A1E1734342 }, %struct.pair { double 0x3FD102AC0A35D000, double 0xBD2F1FBDDFDFD686 }, %struct.pair { double 0x3FD16B5CCBAD0000, double 0xBD323299042D74BF }, %struct.pair { double 0x3FD1BF99635A7000, double 0xBD31AC89575C2125 }, %struct.pair { double 0x3FD22981FBEF8000, double 0xBD3A1421609580DA }, %struct.pair { double 0x3FD27EBAF58D9000, double 0xBD2B198800B4BDA7 }, %struct.pair { double 0x3FD2E9E2BCE12000, double 0x3D24300C128D1DC2 }, %struct.pair { double 0x3FD3401E12AED000, double 0xBD317C73556E291D }, %struct.pair { double 0x3FD3AC8CA38E6000, double 0xBD2D0BEFBC02BE4A }, %struct.pair { double 0x3FD403D086CEA000, double 0x3D3E6EF574487308 }, %struct.pair { double 0x3FD45B8C0A17E000, double 0xBD0D9120E7D0A853 }, %struct.pair { double 0x3FD4B3C077268000, double 0xBD165B4681052B9F }, %struct.pair { double 0x3FD522AE0738A000, double 0x3D2EBE708164C759 }, %struct.pair { double 0x3FD57BF753C8D000, double 0x3D1FADEDEE5D40EF }, %struct.pair { double 0x3FD5D5BDDF596000, double 0xBD0A0B2A08A465DC }, %struct.pair { double 0x3FD630030B3AB000, double 0xBD2DB623E731AE00 }], align 16
@reciprocals = internal unnamed_addr constant [91 x i16] [i16 1440, i16 1425, i16 1409, i16 1394, i16 1380, i16 1365, i16 1351, i16 1337, i16 1324, i16 1311, i16 1298, i16 1285, i16 1273, i16 1260, i16 1248, i16 1237, i16 1225, i16 1214, i16 1202, i16 1192, i16 1181, i16 1170, i16 1160, i16 1150, i16 1140, i16 1130, i16 1120, i16 1111, i16 1101, i16 1092, i16 1083, i16 1074, i16 1066, i16 1057, i16 1049, i16 1040, i16 1032, i16 1024, i16 1016, i16 1008, i16 1001, i16 993, i16 986, i16 978, i16 971, i16 964, i16 957, i16 950, i16 943, i16 936, i16 930, i16 923, i16 917, i16 910, i16 904, i16 898, i16 892, i16 886, i16 880, i16 874, i16 868, i16 862, i16 857, i16 851, i16 846, i16 840, i16 835, i16 830, i16 824, i16 819, i16 814, i16 809, i16 804, i16 799, i16 794, i16 790, i16 785, i16 780, i16 776, i16 771, i16 767, i16 762, i16 758, i16 753, i16 749, i16 745, i16 741, i16 736, i16 732, i16 728, i16 724], align 16
@sines = internal unnamed_addr constant [52 x [2 x %struct.pair]] [[2 x %struct.pair] [%struct.pair zeroinitializer, %struct.pair { double 1.000000e+00, double 0.000000e+00 }], [2 x %struct.pair] [%struct.pair { double 0x3F8FFFAAA8000000, double 0x3DD77776A76AA4E3 }, %struct.pair { double 0x3FEFFF0000000000, double 0x3E255549F4A28A28 }], [2 x %struct.pair] [%struct.pair { double 0x3F9FFEAAB0000000, double 0xBDD11179173501BF }, %struct.pair { double 0x3FEFFC0018000000, double 0xBE3556C16A76A892 }], [2 x %struct.pair] [%struct.pair { double 0x3FA7FDC010000000, double 0x3DB97DD454CC8417 }, %struct.pair { double 0x3FEFF70068000000, double 0x3E3FEFCCF674C4AA }], [2 x %struct.pair] [%struct.pair { double 0x3FAFFAAAF0000000, double 0xBDE12B1254B45B4D }, %struct.pair { double 0x3FEFF00158000000, double 0xBE35B059659AF8F1 }], [2 x %struct.pair] [%struct.pair { double 0x3FB3FACB10000000, double 0x3E068BAAD4DBCDD6 }, %struct.pair { double 0x3FEFE70340000000, double 0x3E229EF6EE340BCD }], [2 x %struct.pair] [%struct.pair { double 0x3FB7F70100000000, double 0x3E092A8720D7E169 }, %struct.pair { double 0x3FEFDC06C0000000, double 0xBE10328C96737EA5 }], [2 x %struct.pair] [%struct.pair { double 0x3FBBF1B788000000, double 0xBE04BE37142DCF7C }, %struct.pair { double 0x3FEFCF0C80000000, double 0x3DDD33623D47AF0E }], [2 x %struct.pair] [%struct.pair { double 0x3FBFEAAEF0000000, double 0xBDF7911CA35F9658 }, %struct.pair { double 0x3FEFC01550000000, double 0x3E33EADE9B6D1E6A }], [2 x %struct.pair] [%struct.pair { double 0x3FC1F0D3D8000000, double 0xBDE40C5456EF950A }, %struct.pair { double 0x3FEFAF2228000000, double 0xBE2C3B42D0A95671 }], [2 x %struct.pair] [%struct.pair { double 0x3FC3EB3130000000, double 0xBE1D14C9A5705333 }, %struct.pair { double 0x3FEF9C3408000000, double 0x3E33E621438B6D61 }], [2 x %struct.pair] [%struct.pair { double 0x3FC5E44FD0000000, double 0xBDE7B64356F44306 }, %struct.pair { double 0x3FEF874C30000000, double 0xBE2E1130A7194538 }], [2 x %struct.pair] [%struct.pair { double 0x3FC7DC1030000000, double 0xBDE14352BA952BC7 }, %struct.pair { double 0x3FEF706BE0000000, double 0xBE084C791698C80C }], [2 x %struct.pair] [%struct.pair { double 0x3FC9D252D0000000, double 0x3DF9D86246710F60 }, %struct.pair { double 0x3FEF579490000000, double 0xBE3804C3470E2F96 }], [2 x %struct.pair] [%struct.pair { double 0x3FCBC6F850000000, double 0xBE0239E6698F96A5 }, %struct.pair { double 0x3FEF3CC7C0000000, double 0x3E3D9E8B6F6F2E29 }], [2 x %struct.pair] [%struct.pair { double 0x3FCDB9E160000000, double 0xBDE2968C132E20D7 }, %struct.pair { double 0x3FEF200730000000, double 0x3E10CC93E6E50106 }], [2 x %struct.pair] [%struct.pair { double 0x3FCFAAEED8000000, double 0xBE1867544A2BB10A }, %struct.pair { double 0x3FEF0154A0000000, double 0xBE10422BD161F0B3 }], [2 x %struct.pair] [%struct.pair { double 0x3FD0CD00D0000000, double 0xBE10C9BCA67EC283 }, %struct.pair { double 0x3FEEE0B1F8000000, double 0x3E3E0788DFC805B9 }], [2 x %struct.pair] [%struct.pair { double 0x3FD1C37D68000000, double 0xBE29CA3C4D73F120 }, %struct.pair { double 0x3FEEBE2150000000, double 0xBE11220B0817CF89 }], [2 x %struct.pair] [%struct.pair { double 0x3FD2B8DDC8000000, double 0xBE2E0A5B06EAAC76 }, %struct.pair { double 0x3FEE99A4C0000000, double 0x3E3D3E6C15BB369D }], [2 x %struct.pair] [%struct.pair { double 0x3FD3AD1298000000, double 0xBE02C584FFEFC2AB }, %struct.pair { double 0x3FEE733EA0000000, double 0x3DE93D3FA6F5D32B }], [2 x %struct.pair] [%struct.pair { double 0x3FD4A00C98000000, double 0x3E2879E90304774D }, %struct.pair { double 0x3FEE4AF148000000, double 0x3E395224DD2E6BFA }], [2 x %struct.pair] [%struct.pair { double 0x3FD591BCA0000000, double 0xBDF7429A341C5A2A }, %struct.pair { double 0x3FEE20BF48000000, double 0x3E2ACD6C0F4CFA8A }], [2 x %struct.pair] [%struct.pair { double 0x3FD6821388000000, double 0x3E21C6BFB44EEDC0 }, %struct.pair { double 0x3FEDF4AB40000000, double 0xBE24278A278B62A0 }], [2 x %struct.pair] [%struct.pair { double 0x3FD7710258000000, double 0xBE244DEF616EAD73 }, %struct.pair { double 0x3FEDC6B7E8000000, double 0x3E3CCAC89052CD92 }], [2 x %struct.pair] [%struct.pair { double 0x3FD85E7A10000000, double 0x3E24134A4B1481D3 }, %struct.pair { double 0x3FED96E830000000, double 0xBE11CAC47004F215 }], [2 x %struct.pair] [%struct.pair { double 0x3FD94A6BE8000000, double 0x3E1F546C4A58C7B0 }, %struct.pair { double 0x3FED653F08000000, double 0xBE1837F80BB11B22 }], [2 x %struct.pair] [%struct.pair { double 0x3FDA34C920000000, double 0xBE29D799B0D18872 }, %struct.pair { double 0x3FED31BF90000000, double 0xBE33941FCE19F22D }], [2 x %struct.pair] [%struct.pair { double 0x3FDB1D8308000000, double 0xBE266F4F4B5C4859 }, %struct.pair { double 0x3FECFC6CF8000000, double 0x3E32956CFB16B6AA }], [2 x %struct.pair] [%struct.pair { double 0x3FDC048B18000000, double 0xBDF3AFD737300CC5 }, %struct.pair { double 0x3FECC54AA0000000, double 0x3E3594B970A770B1 }], [2 x %struct.pair] [%struct.pair { double 0x3FDCE9D2E0000000, double 0x3E2EA528F6D0375F }, %struct.pair { double 0x3FEC8C5BF8000000, double 0x3E19C35086ACF468 }], [2 x %struct.pair] [%struct.pair { double 0x3FDDCD4C18000000, double 0xBE266B1B2DE56724 }, %struct.pair { double 0x3FEC51A488000000, double 0x3E3C58BAEF72225E }], [2 x %struct.pair] [%struct.pair { double 0x3FDEAEE878000000, double 0xBE2DA7D080BC4DA2 }, %struct.pair { double 0x3FEC152808000000, double 0xBE2A482B06248445 }], [2 x %struct.pair] [%struct.pair { double 0x3FDF8E99E8000000, double 0xBE02A86D1CC4D5EA }, %struct.pair { double 0x3FEBD6EA30000000, double 0x3E20294F52637799 }], [2 x %struct.pair] [%struct.pair { double 0x3FE0362938000000, double 0x3E2C69954B49CCA2 }, %struct.pair { double 0x3FEB96EEF0000000, double 0xBE14EF7E3EBA5C34 }], [2 x %struct.pair] [%struct.pair { double 0x3FE0A40220000000, double 0xBE261EFFF5BD90E8 }, %struct.pair { double 0x3FEB553A40000000, double 0x3E20C104E0C7FBCA }], [2 x %struct.pair] [%struct.pair { double 0x3FE110D0C8000000, double 0xBE3A4B1E244DCECD }, %struct.pair { double 0x3FEB11D040000000, double 0x3E262A4C623BAAC4 }], [2 x %struct.pair] [%struct.pair { double 0x3FE17C8E60000000, double 0xBE1A2249FD94351E }, %struct.pair { double 0x3FEACCB528000000, double 0xBE209621A9C1255D }], [2 x %struct.pair] [%struct.pair { double 0x3FE1E73430000000, double 0x3E31B2BA6122A3FA }, %struct.pair { double 0x3FEA85ED40000000, double 0x3E3B9F0168CDF032 }], [2 x %struct.pair] [%struct.pair { double 0x3FE250BB90000000, double 0x3E3BC45DD9EA3D02 }, %struct.pair { double 0x3FEA3D7D00000000, double 0x3E3A95EE752E48A2 }], [2 x %struct.pair] [%struct.pair { double 0x3FE2B91DE8000000, double 0x3E344210EC0B91C5 }, %struct.pair { double 0x3FE9F368F0000000, double 0xBE337683DA3A4019 }], [2 x %struct.pair] [%struct.pair { double 0x3FE32054B0000000, double 0x3E248BC4F7DAD082 }, %struct.pair { double 0x3FE9A7B5A0000000, double 0x3E3B5328A2E459FA }], [2 x %struct.pair] [%struct.pair { double 0x3FE3865978000000, double 0xBE3D4EBEA910FADB }, %struct.pair { double 0x3FE95A67E0000000, double 0x3DD963F97A0812EF }], [2 x %struct.pair] [%struct.pair { double 0x3FE3EB25D0000000, double 0x3E3B66A9CF906A3C }, %struct.pair { double 0x3FE90B8478000000, double 0x3E0376BDB780A77B }], [2 x %struct.pair] [%struct.pair { double 0x3FE44EB380000000, double 0x3E2CF386AB04A4F8 }, %struct.pair { double 0x3FE8BB1058000000, double 0x3E32EE48030C7C08 }], [2 x %struct.pair] [%struct.pair { double 0x3FE4B0FC48000000, double 0xBE255489EFEF25FB }, %struct.pair { double 0x3FE8691090000000, double 0xBE3442C9CECC7002 }], [2 x %struct.pair] [%struct.pair { double 0x3FE511FA00000000, double 0xBE34265722B81D0C }, %struct.pair { double 0x3FE8158A30000000, double 0x3E2916D5CE21746F }], [2 x %struct.pair] [%struct.pair { double 0x3FE571A698000000, double 0xBE292A64CF1BDE26 }, %struct.pair { double 0x3FE7C08280000000, double 0xBE1EC356238E7ADB }], [2 x %struct.pair] [%struct.pair { double 0x3FE5CFFC18000000, double 0xBE24070F29A4D324 }, %struct.pair { double 0x3FE769FEC8000000, double 0xBE2AADEE11827D5D }], [2 x %struct.pair] [%struct.pair { double 0x3FE62CF498000000, double 0x3E221AC7884899EB }, %struct.pair { double 0x3FE7120470000000, double 0xBE062261EBDA4F5B }], [2 x %struct.pair] [%struct.pair { double 0x3FE6888A50000000, double 0xBE2ECB4D15ADF4DE }, %struct.pair { double 0x3FE6B898F8000000, double 0x3E34F7DAE915AC78 }], [2 x %struct.pair] [%struct.pair { double 0x3FE6E2B780000000, double 0xBE3DFA10F90E7298 }, %struct.pair { double 0x3FE65DC200000000, double 0xBE30A39A3065F06D }]], align 16
@two_over_pi = internal unnamed_addr constant [20 x i64] [i64 0, i64 -6703182060581546711, i64 -277156292786332224, i64 -2638381946312093631, i64 -121206125134887583, i64 -5249950069107600672, i64 452944820249399836, i64 -135693905287338178, i64 -1692731182770600828, i64 -1613291254968254911, i64 4148332274289687028, i64 -7168499653074671557, i64 2303758334597371919, i64 -1211730484530615009, i64 7869616827067468215, i64 5712322887342352941, i64 8441921394348257659, i64 4397547296490951402, i64 7780917995555872008, i64 6197850593633725355], align 16
@arctangents = internal unnamed_addr constant [33 x %struct.pair] [%struct.pair zeroinitializer, %struct.pair { double 0x3F9FFD55BBA97625, double 0xBC35EC431444912C }, %struct.pair { double 0x3FAFF55BB72CFDEA, double 0xBC3C934D86D23F1D }, %struct.pair { double 0x3FB7EE182602F10F, double 0xBC5CFB654C0C3D98 }, %struct.pair { double 0x3FBFD5BA9AAC2F6E, double 0xBC4CD37686760C17 }, %struct.pair { double 0x3FC3D6EEE8C6626C, double 0x3C661A3B0CE9281B }, %struct.pair { double 0x3FC7B97B4BCE5B02, double 0x3C5347B0B4F881CA }, %struct.pair { double 0x3FCB90D7529260A2, double 0x3C217B10D2E0E5AB }, %struct.pair { double 0x3FCF5B75F92C80DD, double 0x3C68AB6E3CF7AFBD }, %struct.pair { double 0x3FD18BF5A30BF178, double 0x3C630CA4748B1BF9 }, %struct.pair { double 0x3FD362773707EBCC, double 0xBC6963A544B672D8 }, %struct.pair { double 0x3FD530AD9951CD4A, double 0xBC62566480884082 }, %struct.pair { double 0x3FD6F61941E4DEF1, double 0xBC7C63AAE6F6E918 }, %struct.pair { double 0x3FD8B24D394A1B25, double 0x3C7B6D0BA3748FA8 }, %struct.pair { double 0x3FDA64EEC3CC23FD, double 0xBC724DEC1B50B7FF }, %struct.pair { double 0x3FDC0DB4C94EC9F0, double 0xBC7CC1CE70934C34 }, %struct.pair { double 0x3FDDAC670561BB4F, double 0x3C7A2B7F222F65E2 }, %struct.pair { double 0x3FDF40DD0B541418, double 0xBC6A3992DC382A23 }, %struct.pair { double 0x3FE0657E94DB30D0, double 0xBC7D5B495F6349E6 }, %struct.pair { double 0x3FE1255D9BFBD2A9, double 0xBC52BDAEE1C0EE35 }, %struct.pair { double 0x3FE1E00BABDEFEB4, double 0xBC5928DF287A668F }, %struct.pair { double 0x3FE2958E59308E31, double 0xBC709E73B0C6C087 }, %struct.pair { double 0x3FE345F01CCE37BB, double 0x3C81021137C71102 }, %struct.pair { double 0x3FE3F13FB89E96F4, double 0x3C7ECF8B492644F0 }, %struct.pair { double 0x3FE4978FA3269EE1, double 0x3C72419A87F2A458 }, %struct.pair { double 0x3FE538F57B89061F, double 0xBC81BB74ABDA520C }, %struct.pair { double 0x3FE5D58987169B18, double 0x3C60028E4BC5E7CA }, %struct.pair { double 0x3FE66D663923E087, double 0xBC76EA6FEBE8BBBA }, %struct.pair { double 0x3FE700A7C5784634, double 0xBC78C34D25AADEF6 }, %struct.pair { double 0x3FE78F6BBD5D315E, double 0x3C8406A089803740 }, %struct.pair { double 0x3FE819D0B7158A4D, double 0xBC7BF76229D3B917 }, %struct.pair { double 0x3FE89FF5FF57F1F8, double 0xBC855B9A5E177A1B }, %struct.pair { double 0x3FE921FB54442D18, double 0x3C81A62633145C07 }], align 16

; Function Attrs: noinline nounwind
define dso_local i8* @malloc(i64 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ugt i64 %0, 1879048192
  br i1 %2, label %3, label %4

3:                                                ; preds = %1
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %0) #19
  br label %56

4:                                                ; preds = %1
  %5 = trunc i64 %0 to i32
  %6 = add nuw nsw i32 %5, 47
  %7 = lshr i32 %6, 6
  %8 = or i32 %7, 4
  %9 = tail call i32 @llvm.ctlz.i32(i32 %8, i1 true) #20, !range !1
  %10 = sub nuw nsw i32 29, %9
  %11 = shl nuw nsw i32 %10, 2
  %12 = lshr i32 %7, %10
  %13 = add nuw nsw i32 %11, %12
  %14 = icmp ult i32 %13, 4
  br i1 %14, label %15, label %17

15:                                               ; preds = %4
  %16 = add nuw nsw i32 %13, 1
  br label %23

17:                                               ; preds = %4
  %18 = and i32 %13, 3
  %19 = add nuw nsw i32 %18, 5
  %20 = lshr i32 %13, 2
  %21 = add nsw i32 %20, -1
  %22 = shl i32 %19, %21
  br label %23

23:                                               ; preds = %17, %15
  %24 = phi i32 [ %16, %15 ], [ %22, %17 ]
  %25 = shl i32 %24, 6
  %26 = zext i32 %13 to i64
  %27 = load i64, i64* @unused, align 8
  %28 = zext i32 %25 to i64
  %29 = add i64 %27, %28
  %30 = icmp ugt i64 %29, 3221225472
  %31 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %26, i32 2
  %32 = load i64, i64* %31, align 8
  %33 = add i32 %25, 65536
  %34 = zext i32 %33 to i64
  %35 = select i1 %30, i64 0, i64 %34
  %36 = icmp ugt i64 %32, %35
  br i1 %36, label %37, label %45

37:                                               ; preds = %23
  %38 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %26, i32 0
  %39 = load i64, i64* %38, align 8
  %40 = add i64 %39, -32
  %41 = inttoptr i64 %40 to %struct.header*
  %42 = getelementptr inbounds %struct.header, %struct.header* %41, i64 0, i32 0
  %43 = load i64, i64* %42, align 8
  store i64 %43, i64* %38, align 8
  %44 = sub i64 %32, %28
  store i64 %44, i64* %31, align 8
  br label %50

45:                                               ; preds = %23
  br i1 %30, label %46, label %47

46:                                               ; preds = %45
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %0) #19
  br label %56

47:                                               ; preds = %45
  store i64 %29, i64* @unused, align 8
  %48 = add i64 %27, -32
  %49 = inttoptr i64 %48 to %struct.header*
  br label %50

50:                                               ; preds = %47, %37
  %51 = phi %struct.header* [ %49, %47 ], [ %41, %37 ]
  %52 = phi i64 [ %27, %47 ], [ %39, %37 ]
  tail call void @__pegasus_allocated(i64 noundef %52, i64 noundef %0) #19
  %53 = getelementptr inbounds %struct.header, %struct.header* %51, i64 0, i32 1
  store i32 %5, i32* %53, align 8
  %54 = getelementptr inbounds %struct.header, %struct.header* %51, i64 0, i32 2
  store i32 %13, i32* %54, align 4
  %55 = inttoptr i64 %52 to i8*
  br label %56

56:                                               ; preds = %3, %46, %50
  %57 = phi i8* [ null, %3 ], [ %55, %50 ], [ null, %46 ]
  ret i8* %57
}

; Function Attrs: noinline nounwind
define dso_local void @free(i8* noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint i8* %0 to i64
  %3 = icmp eq i8* %0, null
  br i1 %3, label %39, label %4

4:                                                ; preds = %1
  tail call void @__pegasus_freed(i64 noundef %2) #19
  %5 = add i64 %2, -32
  %6 = inttoptr i64 %5 to %struct.header*
  %7 = getelementptr inbounds %struct.header, %struct.header* %6, i64 0, i32 2
  %8 = load i32, i32* %7, align 4
  %9 = zext i32 %8 to i64
  %10 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %9, i32 2
  %11 = load i64, i64* %10, align 8
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %19, label %13

13:                                               ; preds = %4
  %14 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %9, i32 1
  %15 = load i64, i64* %14, align 8
  %16 = add i64 %15, -32
  %17 = inttoptr i64 %16 to %struct.header*
  %18 = getelementptr inbounds %struct.header, %struct.header* %17, i64 0, i32 0
  br label %21

19:                                               ; preds = %4
  %20 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %9, i32 0
  br label %21

21:                                               ; preds = %19, %13
  %22 = phi i64* [ %20, %19 ], [ %18, %13 ]
  store i64 %2, i64* %22, align 8
  %23 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %9, i32 1
  store i64 %2, i64* %23, align 8
  %24 = icmp ult i32 %8, 4
  br i1 %24, label %25, label %27

25:                                               ; preds = %21
  %26 = add nuw nsw i32 %8, 1
  br label %33

27:                                               ; preds = %21
  %28 = and i32 %8, 3
  %29 = add nuw nsw i32 %28, 5
  %30 = lshr i32 %8, 2
  %31 = add nsw i32 %30, -1
  %32 = shl i32 %29, %31
  br label %33

33:                                               ; preds = %25, %27
  %34 = phi i32 [ %26, %25 ], [ %32, %27 ]
  %35 = shl i32 %34, 6
  %36 = zext i32 %35 to i64
  %37 = load i64, i64* %10, align 8
  %38 = add i64 %37, %36
  store i64 %38, i64* %10, align 8
  br label %39

39:                                               ; preds = %1, %33
  ret void
}

declare dso_local void @__pegasus_freed(i64 noundef) local_unnamed_addr #1

; Function Attrs: nounwind
define dso_local i8* @calloc(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i64 %0, 0
  %4 = icmp eq i64 %1, 0
  %5 = or i1 %3, %4
  %6 = or i64 %1, %0
  %7 = icmp ult i64 %6, 4294967296
  %8 = or i1 %5, %7
  br i1 %8, label %9, label %16

9:                                                ; preds = %2
  %10 = and i64 %0, 4294967295
  %11 = and i64 %1, 4294967295
  %12 = mul nuw i64 %11, %10
  %13 = tail call i8* @malloc(i64 noundef %12) #21
  %14 = icmp eq i8* %13, null
  br i1 %14, label %16, label %15

15:                                               ; preds = %9
  tail call void @llvm.memset.p0i8.i64(i8* nonnull align 1 %13, i8 0, i64 %12, i1 false)
  br label %16

16:                                               ; preds = %15, %9, %2
  %17 = phi i8* [ null, %2 ], [ %13, %15 ], [ null, %9 ]
  ret i8* %17
}

; Function Attrs: argmemonly mustprogress nofree nounwind willreturn writeonly
declare void @llvm.memset.p0i8.i64(i8* nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: noinline nounwind
define dso_local i8* @realloc(i8* noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i8* %0, null
  br i1 %3, label %4, label %7

4:                                                ; preds = %2
  %5 = icmp ne i64 %1, 0
  %6 = tail call i8* @malloc(i64 noundef %1) #21
  br label %21

7:                                                ; preds = %2
  %8 = ptrtoint i8* %0 to i64
  tail call void @__pegasus_check_block(i64 noundef %8) #19
  %9 = icmp eq i64 %1, 0
  br i1 %9, label %26, label %10

10:                                               ; preds = %7
  %11 = tail call i8* @malloc(i64 noundef %1) #21
  %12 = icmp eq i8* %11, null
  br i1 %12, label %21, label %13

13:                                               ; preds = %10
  %14 = add i64 %8, -32
  %15 = inttoptr i64 %14 to %struct.header*
  %16 = getelementptr inbounds %struct.header, %struct.header* %15, i64 0, i32 1
  %17 = load i32, i32* %16, align 8
  %18 = zext i32 %17 to i64
  %19 = icmp ult i64 %18, %1
  %20 = select i1 %19, i64 %18, i64 %1
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull align 1 %11, i8* nonnull align 1 %0, i64 %20, i1 false)
  br label %26

21:                                               ; preds = %4, %10
  %22 = phi i8* [ null, %10 ], [ %6, %4 ]
  %23 = phi i1 [ true, %10 ], [ %5, %4 ]
  %24 = icmp eq i8* %22, null
  %25 = and i1 %24, %23
  br i1 %25, label %28, label %26

26:                                               ; preds = %7, %13, %21
  %27 = phi i8* [ %11, %13 ], [ %22, %21 ], [ null, %7 ]
  tail call void @free(i8* noundef %0) #21
  br label %28

28:                                               ; preds = %21, %26
  %29 = phi i8* [ null, %21 ], [ %27, %26 ]
  ret i8* %29
}

declare dso_local void @__pegasus_check_block(i64 noundef) local_unnamed_addr #1

; Function Attrs: argmemonly mustprogress nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #4

; Function Attrs: nounwind
define dso_local i8* @aligned_alloc(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = tail call i64 @llvm.ctpop.i64(i64 %0) #20, !range !2
  %4 = icmp eq i64 %3, 1
  br i1 %4, label %5, label %69

5:                                                ; preds = %2
  %6 = icmp ugt i64 %1, 1879048192
  %7 = icmp ugt i64 %0, 1879048192
  %8 = or i1 %7, %6
  br i1 %8, label %9, label %10

9:                                                ; preds = %5
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %1) #19
  br label %69

10:                                               ; preds = %5
  %11 = trunc i64 %1 to i32
  %12 = add nuw nsw i32 %11, 47
  %13 = lshr i32 %12, 6
  %14 = or i32 %13, 4
  %15 = tail call i32 @llvm.ctlz.i32(i32 %14, i1 true) #20, !range !1
  %16 = sub nuw nsw i32 29, %15
  %17 = shl nuw nsw i32 %16, 2
  %18 = lshr i32 %13, %16
  %19 = add nuw nsw i32 %17, %18
  %20 = icmp ult i32 %19, 4
  br i1 %20, label %21, label %23

21:                                               ; preds = %10
  %22 = add nuw nsw i32 %19, 1
  br label %29

23:                                               ; preds = %10
  %24 = and i32 %19, 3
  %25 = add nuw nsw i32 %24, 5
  %26 = lshr i32 %19, 2
  %27 = add nsw i32 %26, -1
  %28 = shl i32 %25, %27
  br label %29

29:                                               ; preds = %23, %21
  %30 = phi i32 [ %22, %21 ], [ %28, %23 ]
  %31 = shl i32 %30, 6
  %32 = zext i32 %19 to i64
  %33 = load i64, i64* @unused, align 8
  %34 = add nsw i64 %0, -1
  %35 = add i64 %33, %34
  %36 = sub nsw i64 0, %0
  %37 = and i64 %35, %36
  %38 = zext i32 %31 to i64
  %39 = add i64 %37, %38
  %40 = icmp ugt i64 %39, 3221225472
  %41 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %32, i32 2
  %42 = load i64, i64* %41, align 8
  %43 = add i32 %31, 65536
  %44 = zext i32 %43 to i64
  %45 = select i1 %40, i64 0, i64 %44
  %46 = icmp ugt i64 %42, %45
  br i1 %46, label %47, label %58

47:                                               ; preds = %29
  %48 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %32, i32 0
  %49 = load i64, i64* %48, align 8
  %50 = and i64 %49, %34
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %52, label %58

52:                                               ; preds = %47
  %53 = add i64 %49, -32
  %54 = inttoptr i64 %53 to %struct.header*
  %55 = getelementptr inbounds %struct.header, %struct.header* %54, i64 0, i32 0
  %56 = load i64, i64* %55, align 8
  store i64 %56, i64* %48, align 8
  %57 = sub i64 %42, %38
  store i64 %57, i64* %41, align 8
  br label %63

58:                                               ; preds = %47, %29
  br i1 %40, label %59, label %60

59:                                               ; preds = %58
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %1) #19
  br label %69

60:                                               ; preds = %58
  store i64 %39, i64* @unused, align 8
  %61 = add i64 %37, -32
  %62 = inttoptr i64 %61 to %struct.header*
  br label %63

63:                                               ; preds = %60, %52
  %64 = phi %struct.header* [ %62, %60 ], [ %54, %52 ]
  %65 = phi i64 [ %37, %60 ], [ %49, %52 ]
  tail call void @__pegasus_allocated(i64 noundef %65, i64 noundef %1) #19
  %66 = getelementptr inbounds %struct.header, %struct.header* %64, i64 0, i32 1
  store i32 %11, i32* %66, align 8
  %67 = getelementptr inbounds %struct.header, %struct.header* %64, i64 0, i32 2
  store i32 %19, i32* %67, align 4
  %68 = inttoptr i64 %65 to i8*
  br label %69

69:                                               ; preds = %2, %9, %59, %63
  %70 = phi i8* [ null, %2 ], [ null, %9 ], [ %68, %63 ], [ null, %59 ]
  ret i8* %70
}

; Function Attrs: nounwind
define dso_local i8* @memalign(i64 noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = tail call i64 @llvm.ctpop.i64(i64 %0) #20, !range !2
  %4 = icmp eq i64 %3, 1
  br i1 %4, label %5, label %69

5:                                                ; preds = %2
  %6 = icmp ugt i64 %1, 1879048192
  %7 = icmp ugt i64 %0, 1879048192
  %8 = or i1 %7, %6
  br i1 %8, label %9, label %10

9:                                                ; preds = %5
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %1) #19
  br label %69

10:                                               ; preds = %5
  %11 = trunc i64 %1 to i32
  %12 = add nuw nsw i32 %11, 47
  %13 = lshr i32 %12, 6
  %14 = or i32 %13, 4
  %15 = tail call i32 @llvm.ctlz.i32(i32 %14, i1 true) #20, !range !1
  %16 = sub nuw nsw i32 29, %15
  %17 = shl nuw nsw i32 %16, 2
  %18 = lshr i32 %13, %16
  %19 = add nuw nsw i32 %17, %18
  %20 = icmp ult i32 %19, 4
  br i1 %20, label %21, label %23

21:                                               ; preds = %10
  %22 = add nuw nsw i32 %19, 1
  br label %29

23:                                               ; preds = %10
  %24 = and i32 %19, 3
  %25 = add nuw nsw i32 %24, 5
  %26 = lshr i32 %19, 2
  %27 = add nsw i32 %26, -1
  %28 = shl i32 %25, %27
  br label %29

29:                                               ; preds = %23, %21
  %30 = phi i32 [ %22, %21 ], [ %28, %23 ]
  %31 = shl i32 %30, 6
  %32 = zext i32 %19 to i64
  %33 = load i64, i64* @unused, align 8
  %34 = add nsw i64 %0, -1
  %35 = add i64 %33, %34
  %36 = sub nsw i64 0, %0
  %37 = and i64 %35, %36
  %38 = zext i32 %31 to i64
  %39 = add i64 %37, %38
  %40 = icmp ugt i64 %39, 3221225472
  %41 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %32, i32 2
  %42 = load i64, i64* %41, align 8
  %43 = add i32 %31, 65536
  %44 = zext i32 %43 to i64
  %45 = select i1 %40, i64 0, i64 %44
  %46 = icmp ugt i64 %42, %45
  br i1 %46, label %47, label %58

47:                                               ; preds = %29
  %48 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %32, i32 0
  %49 = load i64, i64* %48, align 8
  %50 = and i64 %49, %34
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %52, label %58

52:                                               ; preds = %47
  %53 = add i64 %49, -32
  %54 = inttoptr i64 %53 to %struct.header*
  %55 = getelementptr inbounds %struct.header, %struct.header* %54, i64 0, i32 0
  %56 = load i64, i64* %55, align 8
  store i64 %56, i64* %48, align 8
  %57 = sub i64 %42, %38
  store i64 %57, i64* %41, align 8
  br label %63

58:                                               ; preds = %47, %29
  br i1 %40, label %59, label %60

59:                                               ; preds = %58
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %1) #19
  br label %69

60:                                               ; preds = %58
  store i64 %39, i64* @unused, align 8
  %61 = add i64 %37, -32
  %62 = inttoptr i64 %61 to %struct.header*
  br label %63

63:                                               ; preds = %60, %52
  %64 = phi %struct.header* [ %62, %60 ], [ %54, %52 ]
  %65 = phi i64 [ %37, %60 ], [ %49, %52 ]
  tail call void @__pegasus_allocated(i64 noundef %65, i64 noundef %1) #19
  %66 = getelementptr inbounds %struct.header, %struct.header* %64, i64 0, i32 1
  store i32 %11, i32* %66, align 8
  %67 = getelementptr inbounds %struct.header, %struct.header* %64, i64 0, i32 2
  store i32 %19, i32* %67, align 4
  %68 = inttoptr i64 %65 to i8*
  br label %69

69:                                               ; preds = %2, %9, %59, %63
  %70 = phi i8* [ null, %2 ], [ null, %9 ], [ %68, %63 ], [ null, %59 ]
  ret i8* %70
}

; Function Attrs: nounwind
define dso_local i32 @posix_memalign(i8** nocapture noundef writeonly %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #2 {
  %4 = icmp ugt i64 %1, 7
  %5 = tail call i64 @llvm.ctpop.i64(i64 %1), !range !2
  %6 = icmp ult i64 %5, 2
  %7 = and i1 %4, %6
  br i1 %7, label %8, label %74

8:                                                ; preds = %3
  %9 = icmp ugt i64 %2, 1879048192
  %10 = icmp ugt i64 %1, 1879048192
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %13

12:                                               ; preds = %8
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %2) #19
  br label %74

13:                                               ; preds = %8
  %14 = trunc i64 %2 to i32
  %15 = add nuw nsw i32 %14, 47
  %16 = lshr i32 %15, 6
  %17 = or i32 %16, 4
  %18 = tail call i32 @llvm.ctlz.i32(i32 %17, i1 true) #20, !range !1
  %19 = sub nuw nsw i32 29, %18
  %20 = shl nuw nsw i32 %19, 2
  %21 = lshr i32 %16, %19
  %22 = add nuw nsw i32 %20, %21
  %23 = icmp ult i32 %22, 4
  br i1 %23, label %24, label %26

24:                                               ; preds = %13
  %25 = add nuw nsw i32 %22, 1
  br label %32

26:                                               ; preds = %13
  %27 = and i32 %22, 3
  %28 = add nuw nsw i32 %27, 5
  %29 = lshr i32 %22, 2
  %30 = add nsw i32 %29, -1
  %31 = shl i32 %28, %30
  br label %32

32:                                               ; preds = %26, %24
  %33 = phi i32 [ %25, %24 ], [ %31, %26 ]
  %34 = shl i32 %33, 6
  %35 = zext i32 %22 to i64
  %36 = load i64, i64* @unused, align 8
  %37 = add nsw i64 %1, -1
  %38 = add i64 %36, %37
  %39 = sub nsw i64 0, %1
  %40 = and i64 %38, %39
  %41 = zext i32 %34 to i64
  %42 = add i64 %40, %41
  %43 = icmp ugt i64 %42, 3221225472
  %44 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %35, i32 2
  %45 = load i64, i64* %44, align 8
  %46 = add i32 %34, 65536
  %47 = zext i32 %46 to i64
  %48 = select i1 %43, i64 0, i64 %47
  %49 = icmp ugt i64 %45, %48
  br i1 %49, label %50, label %61

50:                                               ; preds = %32
  %51 = getelementptr [96 x %struct.queue], [96 x %struct.queue]* @queues, i64 0, i64 %35, i32 0
  %52 = load i64, i64* %51, align 8
  %53 = and i64 %52, %37
  %54 = icmp eq i64 %53, 0
  br i1 %54, label %55, label %61

55:                                               ; preds = %50
  %56 = add i64 %52, -32
  %57 = inttoptr i64 %56 to %struct.header*
  %58 = getelementptr inbounds %struct.header, %struct.header* %57, i64 0, i32 0
  %59 = load i64, i64* %58, align 8
  store i64 %59, i64* %51, align 8
  %60 = sub i64 %45, %41
  store i64 %60, i64* %44, align 8
  br label %66

61:                                               ; preds = %50, %32
  br i1 %43, label %62, label %63

62:                                               ; preds = %61
  tail call void @__pegasus_allocated(i64 noundef 0, i64 noundef %2) #19
  br label %74

63:                                               ; preds = %61
  store i64 %42, i64* @unused, align 8
  %64 = add i64 %40, -32
  %65 = inttoptr i64 %64 to %struct.header*
  br label %66

66:                                               ; preds = %55, %63
  %67 = phi %struct.header* [ %65, %63 ], [ %57, %55 ]
  %68 = phi i64 [ %40, %63 ], [ %52, %55 ]
  tail call void @__pegasus_allocated(i64 noundef %68, i64 noundef %2) #19
  %69 = getelementptr inbounds %struct.header, %struct.header* %67, i64 0, i32 1
  store i32 %14, i32* %69, align 8
  %70 = getelementptr inbounds %struct.header, %struct.header* %67, i64 0, i32 2
  store i32 %22, i32* %70, align 4
  %71 = icmp eq i64 %68, 0
  br i1 %71, label %74, label %72

72:                                               ; preds = %66
  %73 = inttoptr i64 %68 to i8*
  store i8* %73, i8** %0, align 8
  br label %74

74:                                               ; preds = %62, %12, %72, %66, %3
  %75 = phi i32 [ 22, %3 ], [ 0, %72 ], [ 12, %66 ], [ 12, %12 ], [ 12, %62 ]
  ret i32 %75
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local i8* @memcpy(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #5 {
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %1, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local i8* @mempcpy(i8* noundef writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #5 {
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %1, i64 %2, i1 false)
  %4 = getelementptr i8, i8* %0, i64 %2
  ret i8* %4
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local i8* @memmove(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #5 {
  tail call void @llvm.memmove.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %1, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: argmemonly mustprogress nofree nounwind willreturn
declare void @llvm.memmove.p0i8.p0i8.i64(i8* nocapture writeonly, i8* nocapture readonly, i64, i1 immarg) #4

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local i8* @memset(i8* noundef returned writeonly %0, i32 noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = trunc i32 %1 to i8
  tail call void @llvm.memset.p0i8.i64(i8* align 1 %0, i8 %4, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local void @bcopy(i8* nocapture noundef readonly %0, i8* nocapture noundef writeonly %1, i64 noundef %2) local_unnamed_addr #5 {
  tail call void @llvm.memmove.p0i8.p0i8.i64(i8* align 1 %1, i8* align 1 %0, i64 %2, i1 false)
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local void @bzero(i8* nocapture noundef writeonly %0, i64 noundef %1) local_unnamed_addr #6 {
  tail call void @llvm.memset.p0i8.i64(i8* align 1 %0, i8 0, i64 %1, i1 false)
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @memcmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %19, label %7

5:                                                ; preds = %7
  %6 = icmp eq i64 %14, %2
  br i1 %6, label %19, label %7, !llvm.loop !3

7:                                                ; preds = %3, %5
  %8 = phi i64 [ %14, %5 ], [ 0, %3 ]
  %9 = getelementptr i8, i8* %0, i64 %8
  %10 = load i8, i8* %9, align 1
  %11 = getelementptr i8, i8* %1, i64 %8
  %12 = load i8, i8* %11, align 1
  %13 = icmp eq i8 %10, %12
  %14 = add nuw i64 %8, 1
  br i1 %13, label %5, label %15

15:                                               ; preds = %7
  %16 = zext i8 %12 to i32
  %17 = zext i8 %10 to i32
  %18 = sub nsw i32 %17, %16
  br label %19

19:                                               ; preds = %5, %3, %15
  %20 = phi i32 [ %18, %15 ], [ 0, %3 ], [ 0, %5 ]
  ret i32 %20
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @bcmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %19, label %7

5:                                                ; preds = %7
  %6 = icmp eq i64 %14, %2
  br i1 %6, label %19, label %7, !llvm.loop !3

7:                                                ; preds = %3, %5
  %8 = phi i64 [ %14, %5 ], [ 0, %3 ]
  %9 = getelementptr i8, i8* %0, i64 %8
  %10 = load i8, i8* %9, align 1
  %11 = getelementptr i8, i8* %1, i64 %8
  %12 = load i8, i8* %11, align 1
  %13 = icmp eq i8 %10, %12
  %14 = add nuw i64 %8, 1
  br i1 %13, label %5, label %15

15:                                               ; preds = %7
  %16 = zext i8 %12 to i32
  %17 = zext i8 %10 to i32
  %18 = sub nsw i32 %17, %16
  br label %19

19:                                               ; preds = %5, %3, %15
  %20 = phi i32 [ %18, %15 ], [ 0, %3 ], [ 0, %5 ]
  ret i32 %20
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @memchr(i8* noundef readonly %0, i32 noundef %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %17, label %5

5:                                                ; preds = %3
  %6 = trunc i32 %1 to i8
  br label %7

7:                                                ; preds = %5, %12
  %8 = phi i64 [ 0, %5 ], [ %13, %12 ]
  %9 = getelementptr i8, i8* %0, i64 %8
  %10 = load i8, i8* %9, align 1
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %15, label %12

12:                                               ; preds = %7
  %13 = add nuw i64 %8, 1
  %14 = icmp eq i64 %13, %2
  br i1 %14, label %17, label %7, !llvm.loop !6

15:                                               ; preds = %7
  %16 = getelementptr i8, i8* %0, i64 %8
  br label %17

17:                                               ; preds = %12, %15, %3
  %18 = phi i8* [ null, %3 ], [ %16, %15 ], [ null, %12 ]
  ret i8* %18
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @strlen(i8* nocapture noundef readonly %0) local_unnamed_addr #7 {
  br label %2

2:                                                ; preds = %2, %1
  %3 = phi i64 [ 0, %1 ], [ %7, %2 ]
  %4 = getelementptr i8, i8* %0, i64 %3
  %5 = load i8, i8* %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = add i64 %3, 1
  br i1 %6, label %8, label %2, !llvm.loop !7

8:                                                ; preds = %2
  ret i64 %3
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @strnlen(i8* nocapture noundef readonly %0, i64 noundef %1) local_unnamed_addr #7 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %12, label %4

4:                                                ; preds = %2, %9
  %5 = phi i64 [ %10, %9 ], [ 0, %2 ]
  %6 = getelementptr i8, i8* %0, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %12, label %9

9:                                                ; preds = %4
  %10 = add nuw i64 %5, 1
  %11 = icmp eq i64 %10, %1
  br i1 %11, label %12, label %4, !llvm.loop !8

12:                                               ; preds = %4, %9, %2
  %13 = phi i64 [ 0, %2 ], [ %5, %4 ], [ %1, %9 ]
  ret i64 %13
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @strcmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %15, %3 ]
  %5 = getelementptr i8, i8* %0, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = zext i8 %6 to i32
  %8 = getelementptr i8, i8* %1, i64 %4
  %9 = load i8, i8* %8, align 1
  %10 = zext i8 %9 to i32
  %11 = sub nsw i32 %7, %10
  %12 = icmp eq i32 %11, 0
  %13 = icmp ne i8 %6, 0
  %14 = select i1 %12, i1 %13, i1 false
  %15 = add i64 %4, 1
  br i1 %14, label %3, label %16

16:                                               ; preds = %3
  ret i32 %11
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @strcoll(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %15, %3 ]
  %5 = getelementptr i8, i8* %0, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = zext i8 %6 to i32
  %8 = getelementptr i8, i8* %1, i64 %4
  %9 = load i8, i8* %8, align 1
  %10 = zext i8 %9 to i32
  %11 = sub nsw i32 %7, %10
  %12 = icmp eq i32 %11, 0
  %13 = icmp ne i8 %6, 0
  %14 = select i1 %12, i1 %13, i1 false
  %15 = add i64 %4, 1
  br i1 %14, label %3, label %16

16:                                               ; preds = %3
  ret i32 %11
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @strncmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %20, label %7

5:                                                ; preds = %7
  %6 = icmp eq i64 %19, %2
  br i1 %6, label %20, label %7, !llvm.loop !9

7:                                                ; preds = %3, %5
  %8 = phi i64 [ %19, %5 ], [ 0, %3 ]
  %9 = getelementptr i8, i8* %0, i64 %8
  %10 = load i8, i8* %9, align 1
  %11 = zext i8 %10 to i32
  %12 = getelementptr i8, i8* %1, i64 %8
  %13 = load i8, i8* %12, align 1
  %14 = zext i8 %13 to i32
  %15 = sub nsw i32 %11, %14
  %16 = icmp eq i32 %15, 0
  %17 = icmp ne i8 %10, 0
  %18 = select i1 %16, i1 %17, i1 false
  %19 = add nuw i64 %8, 1
  br i1 %18, label %5, label %20

20:                                               ; preds = %5, %7, %3
  %21 = phi i32 [ 0, %3 ], [ %15, %7 ], [ 0, %5 ]
  ret i32 %21
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @strcasecmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %23, %3 ]
  %5 = getelementptr i8, i8* %0, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = zext i8 %6 to i32
  %8 = getelementptr i8, i8* %1, i64 %4
  %9 = load i8, i8* %8, align 1
  %10 = zext i8 %9 to i32
  %11 = add nsw i32 %7, -65
  %12 = icmp ult i32 %11, 26
  %13 = add nuw nsw i32 %7, 32
  %14 = select i1 %12, i32 %13, i32 %7
  %15 = add nsw i32 %10, -65
  %16 = icmp ult i32 %15, 26
  %17 = add nuw nsw i32 %10, 32
  %18 = select i1 %16, i32 %17, i32 %10
  %19 = sub nsw i32 %14, %18
  %20 = icmp eq i32 %19, 0
  %21 = icmp ne i8 %6, 0
  %22 = select i1 %20, i1 %21, i1 false
  %23 = add i64 %4, 1
  br i1 %22, label %3, label %24

24:                                               ; preds = %3
  ret i32 %19
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @strncasecmp(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %28, label %7

5:                                                ; preds = %7
  %6 = icmp eq i64 %27, %2
  br i1 %6, label %28, label %7, !llvm.loop !9

7:                                                ; preds = %3, %5
  %8 = phi i64 [ %27, %5 ], [ 0, %3 ]
  %9 = getelementptr i8, i8* %0, i64 %8
  %10 = load i8, i8* %9, align 1
  %11 = zext i8 %10 to i32
  %12 = getelementptr i8, i8* %1, i64 %8
  %13 = load i8, i8* %12, align 1
  %14 = zext i8 %13 to i32
  %15 = add nsw i32 %11, -65
  %16 = icmp ult i32 %15, 26
  %17 = add nuw nsw i32 %11, 32
  %18 = select i1 %16, i32 %17, i32 %11
  %19 = add nsw i32 %14, -65
  %20 = icmp ult i32 %19, 26
  %21 = add nuw nsw i32 %14, 32
  %22 = select i1 %20, i32 %21, i32 %14
  %23 = sub nsw i32 %18, %22
  %24 = icmp eq i32 %23, 0
  %25 = icmp ne i8 %10, 0
  %26 = select i1 %24, i1 %25, i1 false
  %27 = add nuw i64 %8, 1
  br i1 %26, label %5, label %28

28:                                               ; preds = %5, %7, %3
  %29 = phi i32 [ 0, %3 ], [ %23, %7 ], [ 0, %5 ]
  ret i32 %29
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strcpy(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #8 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %9, %3 ]
  %5 = getelementptr i8, i8* %1, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = getelementptr i8, i8* %0, i64 %4
  store i8 %6, i8* %7, align 1
  %8 = icmp eq i8 %6, 0
  %9 = add i64 %4, 1
  br i1 %8, label %10, label %3, !llvm.loop !10

10:                                               ; preds = %3
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @stpcpy(i8* noundef writeonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #8 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %9, %3 ]
  %5 = getelementptr i8, i8* %1, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = getelementptr i8, i8* %0, i64 %4
  store i8 %6, i8* %7, align 1
  %8 = icmp eq i8 %6, 0
  %9 = add i64 %4, 1
  br i1 %8, label %10, label %3, !llvm.loop !10

10:                                               ; preds = %3
  %11 = getelementptr i8, i8* %0, i64 %4
  ret i8* %11
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strncpy(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #8 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %19, label %5

5:                                                ; preds = %3, %13
  %6 = phi i64 [ %17, %13 ], [ 0, %3 ]
  %7 = phi i32 [ %14, %13 ], [ 1, %3 ]
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %13, label %9

9:                                                ; preds = %5
  %10 = getelementptr i8, i8* %1, i64 %6
  %11 = load i8, i8* %10, align 1
  %12 = sext i8 %11 to i32
  br label %13

13:                                               ; preds = %9, %5
  %14 = phi i32 [ %12, %9 ], [ 0, %5 ]
  %15 = trunc i32 %14 to i8
  %16 = getelementptr i8, i8* %0, i64 %6
  store i8 %15, i8* %16, align 1
  %17 = add nuw i64 %6, 1
  %18 = icmp eq i64 %17, %2
  br i1 %18, label %19, label %5, !llvm.loop !11

19:                                               ; preds = %13, %3
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strcat(i8* noundef returned %0, i8* nocapture noundef readonly %1) local_unnamed_addr #8 {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i64 [ 0, %2 ], [ %8, %3 ]
  %5 = getelementptr i8, i8* %0, i64 %4
  %6 = load i8, i8* %5, align 1
  %7 = icmp eq i8 %6, 0
  %8 = add i64 %4, 1
  br i1 %7, label %9, label %3, !llvm.loop !7

9:                                                ; preds = %3
  %10 = getelementptr i8, i8* %0, i64 %4
  br label %11

11:                                               ; preds = %9, %11
  %12 = phi i64 [ %17, %11 ], [ 0, %9 ]
  %13 = getelementptr i8, i8* %1, i64 %12
  %14 = load i8, i8* %13, align 1
  %15 = getelementptr i8, i8* %10, i64 %12
  store i8 %14, i8* %15, align 1
  %16 = icmp eq i8 %14, 0
  %17 = add i64 %12, 1
  br i1 %16, label %18, label %11, !llvm.loop !10

18:                                               ; preds = %11
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strncat(i8* noundef returned %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #8 {
  br label %4

4:                                                ; preds = %4, %3
  %5 = phi i64 [ 0, %3 ], [ %9, %4 ]
  %6 = getelementptr i8, i8* %0, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = icmp eq i8 %7, 0
  %9 = add i64 %5, 1
  br i1 %8, label %10, label %4, !llvm.loop !7

10:                                               ; preds = %4
  %11 = getelementptr i8, i8* %0, i64 %5
  %12 = icmp eq i64 %2, 0
  br i1 %12, label %13, label %15

13:                                               ; preds = %21, %10
  %14 = getelementptr i8, i8* %11, i64 %2
  store i8 0, i8* %14, align 1
  br label %24

15:                                               ; preds = %10, %21
  %16 = phi i64 [ %22, %21 ], [ 0, %10 ]
  %17 = getelementptr i8, i8* %1, i64 %16
  %18 = load i8, i8* %17, align 1
  %19 = getelementptr i8, i8* %11, i64 %16
  store i8 %18, i8* %19, align 1
  %20 = icmp eq i8 %18, 0
  br i1 %20, label %24, label %21

21:                                               ; preds = %15
  %22 = add nuw i64 %16, 1
  %23 = icmp eq i64 %22, %2
  br i1 %23, label %13, label %15, !llvm.loop !12

24:                                               ; preds = %15, %13
  ret i8* %0
}

; Function Attrs: nounwind
define dso_local i8* @strdup(i8* nocapture noundef readonly %0) local_unnamed_addr #2 {
  br label %2

2:                                                ; preds = %2, %1
  %3 = phi i64 [ 0, %1 ], [ %7, %2 ]
  %4 = getelementptr i8, i8* %0, i64 %3
  %5 = load i8, i8* %4, align 1
  %6 = icmp eq i8 %5, 0
  %7 = add i64 %3, 1
  br i1 %6, label %8, label %2, !llvm.loop !7

8:                                                ; preds = %2
  %9 = tail call i8* @malloc(i64 noundef %7) #19
  %10 = icmp eq i8* %9, null
  br i1 %10, label %13, label %11

11:                                               ; preds = %8
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull align 1 %9, i8* nonnull align 1 %0, i64 %3, i1 false) #20
  %12 = getelementptr i8, i8* %9, i64 %3
  store i8 0, i8* %12, align 1
  br label %13

13:                                               ; preds = %8, %11
  ret i8* %9
}

; Function Attrs: nounwind
define dso_local i8* @strndup(i8* nocapture noundef readonly %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %12, label %4

4:                                                ; preds = %2, %9
  %5 = phi i64 [ %10, %9 ], [ 0, %2 ]
  %6 = getelementptr i8, i8* %0, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %12, label %9

9:                                                ; preds = %4
  %10 = add nuw i64 %5, 1
  %11 = icmp eq i64 %10, %1
  br i1 %11, label %12, label %4, !llvm.loop !8

12:                                               ; preds = %4, %9, %2
  %13 = phi i64 [ 0, %2 ], [ %5, %4 ], [ %1, %9 ]
  %14 = add i64 %13, 1
  %15 = tail call i8* @malloc(i64 noundef %14) #19
  %16 = icmp eq i8* %15, null
  br i1 %16, label %19, label %17

17:                                               ; preds = %12
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* nonnull align 1 %15, i8* align 1 %0, i64 %13, i1 false) #20
  %18 = getelementptr i8, i8* %15, i64 %13
  store i8 0, i8* %18, align 1
  br label %19

19:                                               ; preds = %12, %17
  ret i8* %15
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @strchr(i8* noundef readonly %0, i32 noundef %1) local_unnamed_addr #7 {
  %3 = trunc i32 %1 to i8
  %4 = load i8, i8* %0, align 1
  %5 = icmp eq i8 %4, %3
  br i1 %5, label %14, label %6

6:                                                ; preds = %2, %10
  %7 = phi i8 [ %12, %10 ], [ %4, %2 ]
  %8 = phi i8* [ %11, %10 ], [ %0, %2 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %14, label %10

10:                                               ; preds = %6
  %11 = getelementptr i8, i8* %8, i64 1
  %12 = load i8, i8* %11, align 1
  %13 = icmp eq i8 %12, %3
  br i1 %13, label %14, label %6, !llvm.loop !13

14:                                               ; preds = %6, %10, %2
  %15 = phi i8* [ %0, %2 ], [ %11, %10 ], [ null, %6 ]
  ret i8* %15
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @index(i8* noundef readonly %0, i32 noundef %1) local_unnamed_addr #7 {
  %3 = trunc i32 %1 to i8
  %4 = load i8, i8* %0, align 1
  %5 = icmp eq i8 %4, %3
  br i1 %5, label %14, label %6

6:                                                ; preds = %2, %10
  %7 = phi i8 [ %12, %10 ], [ %4, %2 ]
  %8 = phi i8* [ %11, %10 ], [ %0, %2 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %14, label %10

10:                                               ; preds = %6
  %11 = getelementptr i8, i8* %8, i64 1
  %12 = load i8, i8* %11, align 1
  %13 = icmp eq i8 %12, %3
  br i1 %13, label %14, label %6, !llvm.loop !13

14:                                               ; preds = %6, %10, %2
  %15 = phi i8* [ %0, %2 ], [ null, %6 ], [ %11, %10 ]
  ret i8* %15
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @strrchr(i8* noundef readonly %0, i32 noundef %1) local_unnamed_addr #7 {
  %3 = trunc i32 %1 to i8
  br label %4

4:                                                ; preds = %4, %2
  %5 = phi i8* [ %0, %2 ], [ %10, %4 ]
  %6 = phi i8* [ null, %2 ], [ %9, %4 ]
  %7 = load i8, i8* %5, align 1
  %8 = icmp eq i8 %7, %3
  %9 = select i1 %8, i8* %5, i8* %6
  %10 = getelementptr i8, i8* %5, i64 1
  %11 = icmp eq i8 %7, 0
  br i1 %11, label %12, label %4, !llvm.loop !14

12:                                               ; preds = %4
  ret i8* %9
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @rindex(i8* noundef readonly %0, i32 noundef %1) local_unnamed_addr #7 {
  %3 = trunc i32 %1 to i8
  br label %4

4:                                                ; preds = %4, %2
  %5 = phi i8* [ %0, %2 ], [ %10, %4 ]
  %6 = phi i8* [ null, %2 ], [ %9, %4 ]
  %7 = load i8, i8* %5, align 1
  %8 = icmp eq i8 %7, %3
  %9 = select i1 %8, i8* %5, i8* %6
  %10 = getelementptr i8, i8* %5, i64 1
  %11 = icmp eq i8 %7, 0
  br i1 %11, label %12, label %4, !llvm.loop !14

12:                                               ; preds = %4
  ret i8* %9
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @strspn(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  %3 = load i8, i8* %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:                                                ; preds = %2
  %6 = load i8, i8* %1, align 1
  br label %7

7:                                                ; preds = %19, %5
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i64 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %19, label %11

11:                                               ; preds = %7, %15
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi i8* [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %24, label %15

15:                                               ; preds = %11
  %16 = getelementptr i8, i8* %13, i64 1
  %17 = load i8, i8* %16, align 1
  %18 = icmp eq i8 %17, %8
  br i1 %18, label %19, label %11, !llvm.loop !13

19:                                               ; preds = %15, %7
  %20 = add i64 %9, 1
  %21 = getelementptr i8, i8* %0, i64 %20
  %22 = load i8, i8* %21, align 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7, !llvm.loop !15

24:                                               ; preds = %19, %11, %2
  %25 = phi i64 [ 0, %2 ], [ %9, %11 ], [ %20, %19 ]
  ret i64 %25
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @strcspn(i8* nocapture noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  %3 = load i8, i8* %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:                                                ; preds = %2
  %6 = load i8, i8* %1, align 1
  br label %7

7:                                                ; preds = %15, %5
  %8 = phi i8 [ %3, %5 ], [ %18, %15 ]
  %9 = phi i64 [ 0, %5 ], [ %16, %15 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %24, label %11

11:                                               ; preds = %7, %20
  %12 = phi i8 [ %22, %20 ], [ %6, %7 ]
  %13 = phi i8* [ %21, %20 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %15, label %20

15:                                               ; preds = %11
  %16 = add i64 %9, 1
  %17 = getelementptr i8, i8* %0, i64 %16
  %18 = load i8, i8* %17, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %24, label %7, !llvm.loop !15

20:                                               ; preds = %11
  %21 = getelementptr i8, i8* %13, i64 1
  %22 = load i8, i8* %21, align 1
  %23 = icmp eq i8 %22, %8
  br i1 %23, label %24, label %11, !llvm.loop !13

24:                                               ; preds = %7, %15, %20, %2
  %25 = phi i64 [ 0, %2 ], [ %9, %20 ], [ %9, %7 ], [ %16, %15 ]
  ret i64 %25
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strtok_r(i8* noundef %0, i8* nocapture noundef readonly %1, i8** nocapture noundef %2) local_unnamed_addr #8 {
  %4 = icmp eq i8* %0, null
  br i1 %4, label %5, label %7

5:                                                ; preds = %3
  %6 = load i8*, i8** %2, align 8
  br label %7

7:                                                ; preds = %5, %3
  %8 = phi i8* [ %6, %5 ], [ %0, %3 ]
  %9 = load i8, i8* %8, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %30, label %11

11:                                               ; preds = %7
  %12 = load i8, i8* %1, align 1
  br label %13

13:                                               ; preds = %25, %11
  %14 = phi i8 [ %9, %11 ], [ %28, %25 ]
  %15 = phi i64 [ 0, %11 ], [ %26, %25 ]
  %16 = icmp eq i8 %12, %14
  br i1 %16, label %25, label %17

17:                                               ; preds = %13, %21
  %18 = phi i8 [ %23, %21 ], [ %12, %13 ]
  %19 = phi i8* [ %22, %21 ], [ %1, %13 ]
  %20 = icmp eq i8 %18, 0
  br i1 %20, label %33, label %21

21:                                               ; preds = %17
  %22 = getelementptr i8, i8* %19, i64 1
  %23 = load i8, i8* %22, align 1
  %24 = icmp eq i8 %23, %14
  br i1 %24, label %25, label %17, !llvm.loop !13

25:                                               ; preds = %21, %13
  %26 = add i64 %15, 1
  %27 = getelementptr i8, i8* %8, i64 %26
  %28 = load i8, i8* %27, align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %30, label %13, !llvm.loop !15

30:                                               ; preds = %25, %7
  %31 = phi i64 [ 0, %7 ], [ %26, %25 ]
  %32 = getelementptr i8, i8* %8, i64 %31
  br label %53

33:                                               ; preds = %17
  %34 = getelementptr i8, i8* %8, i64 %15
  %35 = icmp eq i8 %14, 0
  br i1 %35, label %53, label %36

36:                                               ; preds = %33, %44
  %37 = phi i8 [ %47, %44 ], [ %14, %33 ]
  %38 = phi i64 [ %45, %44 ], [ 0, %33 ]
  %39 = icmp eq i8 %12, %37
  br i1 %39, label %53, label %40

40:                                               ; preds = %36, %49
  %41 = phi i8 [ %51, %49 ], [ %12, %36 ]
  %42 = phi i8* [ %50, %49 ], [ %1, %36 ]
  %43 = icmp eq i8 %41, 0
  br i1 %43, label %44, label %49

44:                                               ; preds = %40
  %45 = add i64 %38, 1
  %46 = getelementptr i8, i8* %34, i64 %45
  %47 = load i8, i8* %46, align 1
  %48 = icmp eq i8 %47, 0
  br i1 %48, label %53, label %36, !llvm.loop !15

49:                                               ; preds = %40
  %50 = getelementptr i8, i8* %42, i64 1
  %51 = load i8, i8* %50, align 1
  %52 = icmp eq i8 %51, %37
  br i1 %52, label %53, label %40, !llvm.loop !13

53:                                               ; preds = %44, %36, %49, %33, %30
  %54 = phi i8* [ %34, %33 ], [ %32, %30 ], [ %34, %49 ], [ %34, %36 ], [ %34, %44 ]
  %55 = phi i64 [ 0, %33 ], [ 0, %30 ], [ %38, %49 ], [ %45, %44 ], [ %38, %36 ]
  %56 = getelementptr i8, i8* %54, i64 %55
  %57 = load i8, i8* %56, align 1
  %58 = icmp ne i8 %57, 0
  %59 = zext i1 %58 to i64
  %60 = getelementptr i8, i8* %56, i64 %59
  store i8* %60, i8** %2, align 8
  %61 = load i8, i8* %56, align 1
  %62 = icmp eq i8 %61, 0
  br i1 %62, label %64, label %63

63:                                               ; preds = %53
  store i8 0, i8* %56, align 1
  br label %64

64:                                               ; preds = %53, %63
  %65 = icmp eq i8* %56, %54
  %66 = select i1 %65, i8* null, i8* %54
  ret i8* %66
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local i32 @ffs(i32 noundef %0) local_unnamed_addr #9 {
  %2 = icmp eq i32 %0, 0
  %3 = tail call i32 @llvm.cttz.i32(i32 %0, i1 true), !range !16
  %4 = add nuw nsw i32 %3, 1
  %5 = select i1 %2, i32 0, i32 %4
  ret i32 %5
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare i32 @llvm.cttz.i32(i32, i1 immarg) #10

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strtok(i8* noundef %0, i8* nocapture noundef readonly %1) local_unnamed_addr #8 {
  %3 = icmp eq i8* %0, null
  %4 = load i8*, i8** @strtok.rest, align 8
  %5 = select i1 %3, i8* %4, i8* %0
  %6 = load i8, i8* %5, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %27, label %8

8:                                                ; preds = %2
  %9 = load i8, i8* %1, align 1
  br label %10

10:                                               ; preds = %22, %8
  %11 = phi i8 [ %6, %8 ], [ %25, %22 ]
  %12 = phi i64 [ 0, %8 ], [ %23, %22 ]
  %13 = icmp eq i8 %9, %11
  br i1 %13, label %22, label %14

14:                                               ; preds = %10, %18
  %15 = phi i8 [ %20, %18 ], [ %9, %10 ]
  %16 = phi i8* [ %19, %18 ], [ %1, %10 ]
  %17 = icmp eq i8 %15, 0
  br i1 %17, label %30, label %18

18:                                               ; preds = %14
  %19 = getelementptr i8, i8* %16, i64 1
  %20 = load i8, i8* %19, align 1
  %21 = icmp eq i8 %20, %11
  br i1 %21, label %22, label %14, !llvm.loop !13

22:                                               ; preds = %18, %10
  %23 = add i64 %12, 1
  %24 = getelementptr i8, i8* %5, i64 %23
  %25 = load i8, i8* %24, align 1
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %27, label %10, !llvm.loop !15

27:                                               ; preds = %22, %2
  %28 = phi i64 [ 0, %2 ], [ %23, %22 ]
  %29 = getelementptr i8, i8* %5, i64 %28
  br label %50

30:                                               ; preds = %14
  %31 = getelementptr i8, i8* %5, i64 %12
  %32 = icmp eq i8 %11, 0
  br i1 %32, label %50, label %33

33:                                               ; preds = %30, %41
  %34 = phi i8 [ %44, %41 ], [ %11, %30 ]
  %35 = phi i64 [ %42, %41 ], [ 0, %30 ]
  %36 = icmp eq i8 %9, %34
  br i1 %36, label %50, label %37

37:                                               ; preds = %33, %46
  %38 = phi i8 [ %48, %46 ], [ %9, %33 ]
  %39 = phi i8* [ %47, %46 ], [ %1, %33 ]
  %40 = icmp eq i8 %38, 0
  br i1 %40, label %41, label %46

41:                                               ; preds = %37
  %42 = add i64 %35, 1
  %43 = getelementptr i8, i8* %31, i64 %42
  %44 = load i8, i8* %43, align 1
  %45 = icmp eq i8 %44, 0
  br i1 %45, label %50, label %33, !llvm.loop !15

46:                                               ; preds = %37
  %47 = getelementptr i8, i8* %39, i64 1
  %48 = load i8, i8* %47, align 1
  %49 = icmp eq i8 %48, %34
  br i1 %49, label %50, label %37, !llvm.loop !13

50:                                               ; preds = %41, %33, %46, %30, %27
  %51 = phi i8* [ %31, %30 ], [ %29, %27 ], [ %31, %46 ], [ %31, %33 ], [ %31, %41 ]
  %52 = phi i64 [ 0, %30 ], [ 0, %27 ], [ %35, %46 ], [ %42, %41 ], [ %35, %33 ]
  %53 = getelementptr i8, i8* %51, i64 %52
  %54 = load i8, i8* %53, align 1
  %55 = icmp ne i8 %54, 0
  %56 = zext i1 %55 to i64
  %57 = getelementptr i8, i8* %53, i64 %56
  store i8* %57, i8** @strtok.rest, align 8
  %58 = load i8, i8* %53, align 1
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %61, label %60

60:                                               ; preds = %50
  store i8 0, i8* %53, align 1
  br label %61

61:                                               ; preds = %50, %60
  %62 = icmp eq i8* %53, %51
  %63 = select i1 %62, i8* null, i8* %51
  ret i8* %63
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @strpbrk(i8* noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  %3 = load i8, i8* %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:                                                ; preds = %2
  %6 = load i8, i8* %1, align 1
  br label %7

7:                                                ; preds = %15, %5
  %8 = phi i8 [ %3, %5 ], [ %18, %15 ]
  %9 = phi i64 [ 0, %5 ], [ %16, %15 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %24, label %11

11:                                               ; preds = %7, %20
  %12 = phi i8 [ %22, %20 ], [ %6, %7 ]
  %13 = phi i8* [ %21, %20 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %15, label %20

15:                                               ; preds = %11
  %16 = add i64 %9, 1
  %17 = getelementptr i8, i8* %0, i64 %16
  %18 = load i8, i8* %17, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %24, label %7, !llvm.loop !15

20:                                               ; preds = %11
  %21 = getelementptr i8, i8* %13, i64 1
  %22 = load i8, i8* %21, align 1
  %23 = icmp eq i8 %22, %8
  br i1 %23, label %24, label %11, !llvm.loop !13

24:                                               ; preds = %7, %15, %20, %2
  %25 = phi i64 [ 0, %2 ], [ %9, %20 ], [ %9, %7 ], [ %16, %15 ]
  %26 = getelementptr i8, i8* %0, i64 %25
  %27 = load i8, i8* %26, align 1
  %28 = icmp eq i8 %27, 0
  %29 = select i1 %28, i8* null, i8* %26
  ret i8* %29
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @strsep(i8** nocapture noundef %0, i8* nocapture noundef readonly %1) local_unnamed_addr #8 {
  %3 = load i8*, i8** %0, align 8
  %4 = icmp eq i8* %3, null
  br i1 %4, label %34, label %5

5:                                                ; preds = %2
  %6 = load i8, i8* %3, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %27, label %8

8:                                                ; preds = %5
  %9 = load i8, i8* %1, align 1
  br label %10

10:                                               ; preds = %18, %8
  %11 = phi i8 [ %6, %8 ], [ %21, %18 ]
  %12 = phi i64 [ 0, %8 ], [ %19, %18 ]
  %13 = icmp eq i8 %9, %11
  br i1 %13, label %27, label %14

14:                                               ; preds = %10, %23
  %15 = phi i8 [ %25, %23 ], [ %9, %10 ]
  %16 = phi i8* [ %24, %23 ], [ %1, %10 ]
  %17 = icmp eq i8 %15, 0
  br i1 %17, label %18, label %23

18:                                               ; preds = %14
  %19 = add i64 %12, 1
  %20 = getelementptr i8, i8* %3, i64 %19
  %21 = load i8, i8* %20, align 1
  %22 = icmp eq i8 %21, 0
  br i1 %22, label %27, label %10, !llvm.loop !15

23:                                               ; preds = %14
  %24 = getelementptr i8, i8* %16, i64 1
  %25 = load i8, i8* %24, align 1
  %26 = icmp eq i8 %25, %11
  br i1 %26, label %27, label %14, !llvm.loop !13

27:                                               ; preds = %10, %18, %23, %5
  %28 = phi i64 [ 0, %5 ], [ %12, %23 ], [ %12, %10 ], [ %19, %18 ]
  %29 = getelementptr i8, i8* %3, i64 %28
  %30 = load i8, i8* %29, align 1
  %31 = icmp eq i8 %30, 0
  %32 = getelementptr i8, i8* %29, i64 1
  %33 = select i1 %31, i8* null, i8* %32
  store i8* %33, i8** %0, align 8
  store i8 0, i8* %29, align 1
  br label %34

34:                                               ; preds = %27, %2
  ret i8* %3
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i8* @strstr(i8* noundef readonly %0, i8* nocapture noundef readonly %1) local_unnamed_addr #7 {
  %3 = load i8, i8* %1, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %22, label %5

5:                                                ; preds = %2, %20
  %6 = phi i8* [ %21, %20 ], [ %0, %2 ]
  br label %7

7:                                                ; preds = %5, %13
  %8 = phi i8 [ %3, %5 ], [ %16, %13 ]
  %9 = phi i64 [ 0, %5 ], [ %14, %13 ]
  %10 = getelementptr i8, i8* %6, i64 %9
  %11 = load i8, i8* %10, align 1
  %12 = icmp eq i8 %11, %8
  br i1 %12, label %13, label %18

13:                                               ; preds = %7
  %14 = add i64 %9, 1
  %15 = getelementptr i8, i8* %1, i64 %14
  %16 = load i8, i8* %15, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %22, label %7, !llvm.loop !17

18:                                               ; preds = %7
  %19 = icmp eq i8 %11, 0
  br i1 %19, label %22, label %20

20:                                               ; preds = %18
  %21 = getelementptr i8, i8* %6, i64 1
  br label %5, !llvm.loop !18

22:                                               ; preds = %18, %13, %2
  %23 = phi i8* [ %0, %2 ], [ %6, %13 ], [ null, %18 ]
  ret i8* %23
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local i8* @__memcpy_chk(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %1, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local i8* @__memmove_chk(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  tail call void @llvm.memmove.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %1, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local i8* @__memset_chk(i8* noundef returned writeonly %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #6 {
  %5 = trunc i32 %1 to i8
  tail call void @llvm.memset.p0i8.i64(i8* align 1 %0, i8 %5, i64 %2, i1 false)
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @__strcpy_chk(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #8 {
  br label %4

4:                                                ; preds = %4, %3
  %5 = phi i64 [ 0, %3 ], [ %10, %4 ]
  %6 = getelementptr i8, i8* %1, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = getelementptr i8, i8* %0, i64 %5
  store i8 %7, i8* %8, align 1
  %9 = icmp eq i8 %7, 0
  %10 = add i64 %5, 1
  br i1 %9, label %11, label %4, !llvm.loop !10

11:                                               ; preds = %4
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @__stpcpy_chk(i8* noundef writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #8 {
  br label %4

4:                                                ; preds = %4, %3
  %5 = phi i64 [ 0, %3 ], [ %10, %4 ]
  %6 = getelementptr i8, i8* %1, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = getelementptr i8, i8* %0, i64 %5
  store i8 %7, i8* %8, align 1
  %9 = icmp eq i8 %7, 0
  %10 = add i64 %5, 1
  br i1 %9, label %11, label %4, !llvm.loop !10

11:                                               ; preds = %4
  %12 = getelementptr i8, i8* %0, i64 %5
  ret i8* %12
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @__strncpy_chk(i8* noundef returned writeonly %0, i8* nocapture noundef readonly %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #8 {
  %5 = icmp eq i64 %2, 0
  br i1 %5, label %20, label %6

6:                                                ; preds = %4, %14
  %7 = phi i64 [ %18, %14 ], [ 0, %4 ]
  %8 = phi i32 [ %15, %14 ], [ 1, %4 ]
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %14, label %10

10:                                               ; preds = %6
  %11 = getelementptr i8, i8* %1, i64 %7
  %12 = load i8, i8* %11, align 1
  %13 = sext i8 %12 to i32
  br label %14

14:                                               ; preds = %10, %6
  %15 = phi i32 [ %13, %10 ], [ 0, %6 ]
  %16 = trunc i32 %15 to i8
  %17 = getelementptr i8, i8* %0, i64 %7
  store i8 %16, i8* %17, align 1
  %18 = add nuw i64 %7, 1
  %19 = icmp eq i64 %18, %2
  br i1 %19, label %20, label %6, !llvm.loop !11

20:                                               ; preds = %14, %4
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @__strcat_chk(i8* noundef returned %0, i8* nocapture noundef readonly %1, i64 noundef %2) local_unnamed_addr #8 {
  br label %4

4:                                                ; preds = %4, %3
  %5 = phi i64 [ 0, %3 ], [ %9, %4 ]
  %6 = getelementptr i8, i8* %0, i64 %5
  %7 = load i8, i8* %6, align 1
  %8 = icmp eq i8 %7, 0
  %9 = add i64 %5, 1
  br i1 %8, label %10, label %4, !llvm.loop !7

10:                                               ; preds = %4
  %11 = getelementptr i8, i8* %0, i64 %5
  br label %12

12:                                               ; preds = %10, %12
  %13 = phi i64 [ %18, %12 ], [ 0, %10 ]
  %14 = getelementptr i8, i8* %1, i64 %13
  %15 = load i8, i8* %14, align 1
  %16 = getelementptr i8, i8* %11, i64 %13
  store i8 %15, i8* %16, align 1
  %17 = icmp eq i8 %15, 0
  %18 = add i64 %13, 1
  br i1 %17, label %19, label %12, !llvm.loop !10

19:                                               ; preds = %12
  ret i8* %0
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local i8* @__strncat_chk(i8* noundef returned %0, i8* nocapture noundef readonly %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #8 {
  br label %5

5:                                                ; preds = %5, %4
  %6 = phi i64 [ 0, %4 ], [ %10, %5 ]
  %7 = getelementptr i8, i8* %0, i64 %6
  %8 = load i8, i8* %7, align 1
  %9 = icmp eq i8 %8, 0
  %10 = add i64 %6, 1
  br i1 %9, label %11, label %5, !llvm.loop !7

11:                                               ; preds = %5
  %12 = getelementptr i8, i8* %0, i64 %6
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %14, label %16

14:                                               ; preds = %22, %11
  %15 = getelementptr i8, i8* %12, i64 %2
  store i8 0, i8* %15, align 1
  br label %25

16:                                               ; preds = %11, %22
  %17 = phi i64 [ %23, %22 ], [ 0, %11 ]
  %18 = getelementptr i8, i8* %1, i64 %17
  %19 = load i8, i8* %18, align 1
  %20 = getelementptr i8, i8* %12, i64 %17
  store i8 %19, i8* %20, align 1
  %21 = icmp eq i8 %19, 0
  br i1 %21, label %25, label %22

22:                                               ; preds = %16
  %23 = add nuw i64 %17, 1
  %24 = icmp eq i64 %23, %2
  br i1 %24, label %14, label %16, !llvm.loop !12

25:                                               ; preds = %16, %14
  ret i8* %0
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isupper(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -65
  %3 = icmp ult i32 %2, 26
  %4 = select i1 %3, i32 256, i32 0
  ret i32 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @islower(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -97
  %3 = icmp ult i32 %2, 26
  %4 = select i1 %3, i32 512, i32 0
  ret i32 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isalpha(i32 noundef %0) local_unnamed_addr #11 {
  %2 = or i32 %0, 32
  %3 = add i32 %2, -97
  %4 = icmp ult i32 %3, 26
  %5 = select i1 %4, i32 1024, i32 0
  ret i32 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isdigit(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = select i1 %3, i32 2048, i32 0
  ret i32 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isxdigit(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 6
  %7 = or i1 %3, %6
  %8 = select i1 %7, i32 4096, i32 0
  ret i32 %8
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isspace(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -9
  %3 = icmp ult i32 %2, 5
  %4 = icmp eq i32 %0, 32
  %5 = or i1 %4, %3
  %6 = select i1 %5, i32 8192, i32 0
  ret i32 %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isprint(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -32
  %3 = icmp ult i32 %2, 95
  %4 = select i1 %3, i32 16384, i32 0
  ret i32 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isgraph(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = select i1 %3, i32 32768, i32 0
  ret i32 %4
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isblank(i32 noundef %0) local_unnamed_addr #11 {
  %2 = icmp eq i32 %0, 32
  %3 = icmp eq i32 %0, 9
  %4 = or i1 %2, %3
  %5 = zext i1 %4 to i32
  ret i32 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @iscntrl(i32 noundef %0) local_unnamed_addr #11 {
  %2 = icmp ult i32 %0, 32
  %3 = icmp eq i32 %0, 127
  %4 = or i1 %2, %3
  %5 = select i1 %4, i32 2, i32 0
  ret i32 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @ispunct(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -33
  %3 = icmp ult i32 %2, 94
  %4 = add i32 %0, -58
  %5 = icmp ult i32 %4, -10
  %6 = or i32 %0, 32
  %7 = add i32 %6, -123
  %8 = icmp ult i32 %7, -26
  %9 = and i1 %5, %8
  %10 = and i1 %3, %9
  %11 = select i1 %10, i32 4, i32 0
  ret i32 %11
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isalnum(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, -48
  %3 = icmp ult i32 %2, 10
  %4 = or i32 %0, 32
  %5 = add i32 %4, -97
  %6 = icmp ult i32 %5, 26
  %7 = or i1 %3, %6
  %8 = select i1 %7, i32 8, i32 0
  ret i32 %8
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @isascii(i32 noundef %0) local_unnamed_addr #11 {
  %2 = icmp ult i32 %0, 128
  %3 = zext i1 %2 to i32
  ret i32 %3
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @toascii(i32 noundef %0) local_unnamed_addr #11 {
  %2 = and i32 %0, 127
  ret i32 %2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @tolower(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, 128
  %3 = icmp ult i32 %2, 127
  br i1 %3, label %4, label %6

4:                                                ; preds = %1
  %5 = add nsw i32 %0, 256
  br label %11

6:                                                ; preds = %1
  %7 = add i32 %0, -65
  %8 = icmp ult i32 %7, 26
  %9 = select i1 %8, i32 32, i32 0
  %10 = add i32 %9, %0
  br label %11

11:                                               ; preds = %6, %4
  %12 = phi i32 [ %5, %4 ], [ %10, %6 ]
  ret i32 %12
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @toupper(i32 noundef %0) local_unnamed_addr #11 {
  %2 = add i32 %0, 128
  %3 = icmp ult i32 %2, 127
  br i1 %3, label %4, label %6

4:                                                ; preds = %1
  %5 = add nsw i32 %0, 256
  br label %11

6:                                                ; preds = %1
  %7 = add i32 %0, -97
  %8 = icmp ult i32 %7, 26
  %9 = select i1 %8, i32 -32, i32 0
  %10 = add i32 %9, %0
  br label %11

11:                                               ; preds = %6, %4
  %12 = phi i32 [ %5, %4 ], [ %10, %6 ]
  ret i32 %12
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local nonnull i16** @__ctype_b_loc() local_unnamed_addr #11 {
  ret i16** @__ctype_b_loc.zero
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local nonnull i32** @__ctype_tolower_loc() local_unnamed_addr #11 {
  ret i32** @__ctype_tolower_loc.zero
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local nonnull i32** @__ctype_toupper_loc() local_unnamed_addr #11 {
  ret i32** @__ctype_toupper_loc.zero
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local i32 @abs(i32 noundef %0) local_unnamed_addr #9 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local i64 @labs(i64 noundef %0) local_unnamed_addr #9 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local i64 @llabs(i64 noundef %0) local_unnamed_addr #9 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @div(i32 noundef %0, i32 noundef %1) local_unnamed_addr #11 {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = srem i32 %0, %1
  %6 = zext i32 %5 to i64
  %7 = shl nuw i64 %6, 32
  %8 = zext i32 %3 to i64
  %9 = or i64 %7, %8
  ret i64 %9
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local { i64, i64 } @ldiv(i64 noundef %0, i64 noundef %1) local_unnamed_addr #11 {
  %3 = sdiv i64 %0, %1
  %4 = mul i64 %3, %1
  %5 = srem i64 %0, %1
  %6 = insertvalue { i64, i64 } poison, i64 %3, 0
  %7 = insertvalue { i64, i64 } %6, i64 %5, 1
  ret { i64, i64 } %7
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local { i64, i64 } @lldiv(i64 noundef %0, i64 noundef %1) local_unnamed_addr #11 {
  %3 = sdiv i64 %0, %1
  %4 = mul i64 %3, %1
  %5 = srem i64 %0, %1
  %6 = insertvalue { i64, i64 } poison, i64 %3, 0
  %7 = insertvalue { i64, i64 } %6, i64 %5, 1
  ret { i64, i64 } %7
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i32 @atoi(i8* nocapture noundef readonly %0) local_unnamed_addr #7 {
  br label %2

2:                                                ; preds = %2, %1
  %3 = phi i8* [ %0, %1 ], [ %10, %2 ]
  %4 = load i8, i8* %3, align 1
  %5 = sext i8 %4 to i32
  %6 = add nsw i32 %5, -9
  %7 = icmp ult i32 %6, 5
  %8 = icmp eq i8 %4, 32
  %9 = or i1 %8, %7
  %10 = getelementptr i8, i8* %3, i64 1
  br i1 %9, label %2, label %11, !llvm.loop !19

11:                                               ; preds = %2
  %12 = icmp eq i8 %4, 45
  %13 = icmp eq i8 %4, 43
  %14 = or i1 %12, %13
  %15 = zext i1 %14 to i64
  %16 = getelementptr i8, i8* %3, i64 %15
  %17 = load i8, i8* %16, align 1
  %18 = sext i8 %17 to i32
  %19 = add nsw i32 %18, -48
  %20 = icmp ult i32 %19, 10
  br i1 %20, label %21, label %33

21:                                               ; preds = %11, %21
  %22 = phi i32 [ %31, %21 ], [ %19, %11 ]
  %23 = phi i64 [ %27, %21 ], [ 0, %11 ]
  %24 = phi i8* [ %28, %21 ], [ %16, %11 ]
  %25 = mul i64 %23, 10
  %26 = zext i32 %22 to i64
  %27 = add i64 %25, %26
  %28 = getelementptr i8, i8* %24, i64 1
  %29 = load i8, i8* %28, align 1
  %30 = sext i8 %29 to i32
  %31 = add nsw i32 %30, -48
  %32 = icmp ult i32 %31, 10
  br i1 %32, label %21, label %33, !llvm.loop !20

33:                                               ; preds = %21, %11
  %34 = phi i64 [ 0, %11 ], [ %27, %21 ]
  %35 = sub i64 0, %34
  %36 = select i1 %12, i64 %35, i64 %34
  %37 = trunc i64 %36 to i32
  ret i32 %37
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @atol(i8* nocapture noundef readonly %0) local_unnamed_addr #7 {
  br label %2

2:                                                ; preds = %2, %1
  %3 = phi i8* [ %0, %1 ], [ %10, %2 ]
  %4 = load i8, i8* %3, align 1
  %5 = sext i8 %4 to i32
  %6 = add nsw i32 %5, -9
  %7 = icmp ult i32 %6, 5
  %8 = icmp eq i8 %4, 32
  %9 = or i1 %8, %7
  %10 = getelementptr i8, i8* %3, i64 1
  br i1 %9, label %2, label %11, !llvm.loop !19

11:                                               ; preds = %2
  %12 = icmp eq i8 %4, 45
  %13 = icmp eq i8 %4, 43
  %14 = or i1 %12, %13
  %15 = zext i1 %14 to i64
  %16 = getelementptr i8, i8* %3, i64 %15
  %17 = load i8, i8* %16, align 1
  %18 = sext i8 %17 to i32
  %19 = add nsw i32 %18, -48
  %20 = icmp ult i32 %19, 10
  br i1 %20, label %21, label %33

21:                                               ; preds = %11, %21
  %22 = phi i32 [ %31, %21 ], [ %19, %11 ]
  %23 = phi i64 [ %27, %21 ], [ 0, %11 ]
  %24 = phi i8* [ %28, %21 ], [ %16, %11 ]
  %25 = mul i64 %23, 10
  %26 = zext i32 %22 to i64
  %27 = add i64 %25, %26
  %28 = getelementptr i8, i8* %24, i64 1
  %29 = load i8, i8* %28, align 1
  %30 = sext i8 %29 to i32
  %31 = add nsw i32 %30, -48
  %32 = icmp ult i32 %31, 10
  br i1 %32, label %21, label %33, !llvm.loop !20

33:                                               ; preds = %21, %11
  %34 = phi i64 [ 0, %11 ], [ %27, %21 ]
  %35 = sub i64 0, %34
  %36 = select i1 %12, i64 %35, i64 %34
  ret i64 %36
}

; Function Attrs: nofree norecurse nosync nounwind readonly
define dso_local i64 @atoll(i8* nocapture noundef readonly %0) local_unnamed_addr #7 {
  br label %2

2:                                                ; preds = %2, %1
  %3 = phi i8* [ %0, %1 ], [ %10, %2 ]
  %4 = load i8, i8* %3, align 1
  %5 = sext i8 %4 to i32
  %6 = add nsw i32 %5, -9
  %7 = icmp ult i32 %6, 5
  %8 = icmp eq i8 %4, 32
  %9 = or i1 %8, %7
  %10 = getelementptr i8, i8* %3, i64 1
  br i1 %9, label %2, label %11, !llvm.loop !19

11:                                               ; preds = %2
  %12 = icmp eq i8 %4, 45
  %13 = icmp eq i8 %4, 43
  %14 = or i1 %12, %13
  %15 = zext i1 %14 to i64
  %16 = getelementptr i8, i8* %3, i64 %15
  %17 = load i8, i8* %16, align 1
  %18 = sext i8 %17 to i32
  %19 = add nsw i32 %18, -48
  %20 = icmp ult i32 %19, 10
  br i1 %20, label %21, label %33

21:                                               ; preds = %11, %21
  %22 = phi i32 [ %31, %21 ], [ %19, %11 ]
  %23 = phi i64 [ %27, %21 ], [ 0, %11 ]
  %24 = phi i8* [ %28, %21 ], [ %16, %11 ]
  %25 = mul i64 %23, 10
  %26 = zext i32 %22 to i64
  %27 = add i64 %25, %26
  %28 = getelementptr i8, i8* %24, i64 1
  %29 = load i8, i8* %28, align 1
  %30 = sext i8 %29 to i32
  %31 = add nsw i32 %30, -48
  %32 = icmp ult i32 %31, 10
  br i1 %32, label %21, label %33, !llvm.loop !20

33:                                               ; preds = %21, %11
  %34 = phi i64 [ 0, %11 ], [ %27, %21 ]
  %35 = sub i64 0, %34
  %36 = select i1 %12, i64 %35, i64 %34
  ret i64 %36
}

; Function Attrs: nounwind
define dso_local i8* @bsearch(i8* noundef %0, i8* noundef %1, i64 noundef %2, i64 noundef %3, i32 (i8*, i8*)* nocapture noundef readonly %4) local_unnamed_addr #2 {
  br label %6

6:                                                ; preds = %10, %5
  %7 = phi i64 [ %2, %5 ], [ %19, %10 ]
  %8 = phi i64 [ 0, %5 ], [ %20, %10 ]
  %9 = icmp ult i64 %8, %7
  br i1 %9, label %10, label %21

10:                                               ; preds = %6
  %11 = add i64 %8, %7
  %12 = lshr i64 %11, 1
  %13 = mul i64 %12, %3
  %14 = getelementptr i8, i8* %1, i64 %13
  %15 = tail call i32 %4(i8* noundef %0, i8* noundef %14) #19
  %16 = icmp eq i32 %15, 0
  %17 = icmp slt i32 %15, 0
  %18 = add nuw i64 %12, 1
  %19 = select i1 %17, i64 %12, i64 %7
  %20 = select i1 %17, i64 %8, i64 %18
  br i1 %16, label %21, label %6, !llvm.loop !21

21:                                               ; preds = %6, %10
  %22 = phi i8* [ null, %6 ], [ %14, %10 ]
  ret i8* %22
}

; Function Attrs: nounwind
define dso_local void @qsort(i8* noundef %0, i64 noundef %1, i64 noundef %2, i32 (i8*, i8*)* nocapture noundef readonly %3) local_unnamed_addr #2 {
  %5 = icmp ult i64 %1, 2
  br i1 %5, label %58, label %6

6:                                                ; preds = %4
  %7 = mul i64 %2, %1
  %8 = tail call i8* @malloc(i64 noundef %7) #21
  %9 = icmp ugt i64 %7, %2
  br i1 %9, label %10, label %12

10:                                               ; preds = %6, %16
  %11 = phi i64 [ %17, %16 ], [ %2, %6 ]
  br label %19

12:                                               ; preds = %16, %6
  tail call void @free(i8* noundef %8) #21
  br label %58

13:                                               ; preds = %52, %19
  %14 = phi i64 [ %20, %19 ], [ %56, %52 ]
  %15 = icmp ult i64 %14, %7
  br i1 %15, label %19, label %16, !llvm.loop !22

16:                                               ; preds = %13
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %0, i8* align 1 %8, i64 %7, i1 false)
  %17 = shl i64 %11, 1
  %18 = icmp ult i64 %17, %7
  br i1 %18, label %10, label %12, !llvm.loop !23

19:                                               ; preds = %10, %13
  %20 = phi i64 [ 0, %10 ], [ %14, %13 ]
  %21 = add i64 %20, %11
  %22 = icmp ult i64 %21, %7
  %23 = select i1 %22, i64 %21, i64 %7
  %24 = add i64 %23, %11
  %25 = icmp ult i64 %24, %7
  %26 = select i1 %25, i64 %24, i64 %7
  %27 = icmp ult i64 %20, %26
  br i1 %27, label %28, label %13

28:                                               ; preds = %19, %52
  %29 = phi i64 [ %55, %52 ], [ %23, %19 ]
  %30 = phi i64 [ %56, %52 ], [ %20, %19 ]
  %31 = phi i64 [ %53, %52 ], [ %20, %19 ]
  %32 = icmp eq i64 %29, %26
  br i1 %32, label %33, label %35

33:                                               ; preds = %28
  %34 = getelementptr i8, i8* %8, i64 %30
  br label %48

35:                                               ; preds = %28
  %36 = icmp ult i64 %31, %23
  br i1 %36, label %39, label %37

37:                                               ; preds = %35
  %38 = getelementptr i8, i8* %8, i64 %30
  br label %45

39:                                               ; preds = %35
  %40 = getelementptr i8, i8* %0, i64 %31
  %41 = getelementptr i8, i8* %0, i64 %29
  %42 = tail call i32 %3(i8* noundef %40, i8* noundef %41) #19
  %43 = icmp slt i32 %42, 1
  %44 = getelementptr i8, i8* %8, i64 %30
  br i1 %43, label %48, label %45

45:                                               ; preds = %39, %37
  %46 = phi i8* [ %38, %37 ], [ %44, %39 ]
  %47 = getelementptr i8, i8* %0, i64 %29
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %46, i8* align 1 %47, i64 %2, i1 false)
  br label %52

48:                                               ; preds = %39, %33
  %49 = phi i8* [ %34, %33 ], [ %44, %39 ]
  %50 = getelementptr i8, i8* %0, i64 %31
  tail call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 1 %49, i8* align 1 %50, i64 %2, i1 false)
  %51 = add i64 %31, %2
  br label %52

52:                                               ; preds = %45, %48
  %53 = phi i64 [ %51, %48 ], [ %31, %45 ]
  %54 = phi i64 [ 0, %48 ], [ %2, %45 ]
  %55 = add i64 %54, %29
  %56 = add i64 %30, %2
  %57 = icmp ult i64 %56, %26
  br i1 %57, label %28, label %13, !llvm.loop !24

58:                                               ; preds = %4, %12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define dso_local i32 @rand() local_unnamed_addr #12 {
  %1 = load i32, i32* @rear, align 4
  %2 = add i32 %1, 3
  %3 = icmp ult i32 %2, 31
  %4 = select i1 %3, i32 0, i32 -31
  %5 = add i32 %4, %2
  %6 = zext i32 %1 to i64
  %7 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %6
  %8 = load i32, i32* %7, align 4
  %9 = zext i32 %5 to i64
  %10 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %9
  %11 = load i32, i32* %10, align 4
  %12 = add i32 %11, %8
  store i32 %12, i32* %10, align 4
  %13 = add i32 %1, 1
  %14 = icmp ult i32 %13, 31
  %15 = select i1 %14, i32 %13, i32 0
  store i32 %15, i32* @rear, align 4
  %16 = lshr i32 %12, 1
  ret i32 %16
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define dso_local i64 @random() local_unnamed_addr #12 {
  %1 = load i32, i32* @rear, align 4
  %2 = add i32 %1, 3
  %3 = icmp ult i32 %2, 31
  %4 = select i1 %3, i32 0, i32 -31
  %5 = add i32 %4, %2
  %6 = zext i32 %1 to i64
  %7 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %6
  %8 = load i32, i32* %7, align 4
  %9 = zext i32 %5 to i64
  %10 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %9
  %11 = load i32, i32* %10, align 4
  %12 = add i32 %11, %8
  store i32 %12, i32* %10, align 4
  %13 = add i32 %1, 1
  %14 = icmp ult i32 %13, 31
  %15 = select i1 %14, i32 %13, i32 0
  store i32 %15, i32* @rear, align 4
  %16 = lshr i32 %12, 1
  %17 = zext i32 %16 to i64
  ret i64 %17
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local void @srand(i32 noundef %0) local_unnamed_addr #8 {
  %2 = icmp eq i32 %0, 0
  %3 = select i1 %2, i32 1, i32 %0
  %4 = sext i32 %3 to i64
  br label %5

5:                                                ; preds = %5, %1
  %6 = phi i64 [ 0, %1 ], [ %15, %5 ]
  %7 = phi i64 [ %4, %1 ], [ %14, %5 ]
  %8 = trunc i64 %7 to i32
  %9 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %6
  store i32 %8, i32* %9, align 4
  %10 = mul nsw i64 %7, 16807
  %11 = srem i64 %10, 2147483647
  %12 = icmp slt i64 %11, 0
  %13 = select i1 %12, i64 2147483647, i64 0
  %14 = add nsw i64 %13, %11
  %15 = add nuw nsw i64 %6, 1
  %16 = icmp eq i64 %15, 31
  br i1 %16, label %17, label %5, !llvm.loop !25

17:                                               ; preds = %5, %17
  %18 = phi i32 [ %34, %17 ], [ 0, %5 ]
  %19 = phi i32 [ %33, %17 ], [ 0, %5 ]
  %20 = add i32 %19, 3
  %21 = icmp ult i32 %20, 31
  %22 = select i1 %21, i32 0, i32 -31
  %23 = add i32 %22, %20
  %24 = zext i32 %19 to i64
  %25 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %24
  %26 = load i32, i32* %25, align 4
  %27 = zext i32 %23 to i64
  %28 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %27
  %29 = load i32, i32* %28, align 4
  %30 = add i32 %29, %26
  store i32 %30, i32* %28, align 4
  %31 = add i32 %19, 1
  %32 = icmp ult i32 %31, 31
  %33 = select i1 %32, i32 %31, i32 0
  %34 = add nuw nsw i32 %18, 1
  %35 = icmp eq i32 %34, 310
  br i1 %35, label %36, label %17, !llvm.loop !26

36:                                               ; preds = %17
  store i32 %33, i32* @rear, align 4
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind
define dso_local void @srandom(i32 noundef %0) local_unnamed_addr #8 {
  %2 = icmp eq i32 %0, 0
  %3 = select i1 %2, i32 1, i32 %0
  %4 = sext i32 %3 to i64
  br label %5

5:                                                ; preds = %5, %1
  %6 = phi i64 [ 0, %1 ], [ %15, %5 ]
  %7 = phi i64 [ %4, %1 ], [ %14, %5 ]
  %8 = trunc i64 %7 to i32
  %9 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %6
  store i32 %8, i32* %9, align 4
  %10 = mul nsw i64 %7, 16807
  %11 = srem i64 %10, 2147483647
  %12 = icmp slt i64 %11, 0
  %13 = select i1 %12, i64 2147483647, i64 0
  %14 = add nsw i64 %13, %11
  %15 = add nuw nsw i64 %6, 1
  %16 = icmp eq i64 %15, 31
  br i1 %16, label %17, label %5, !llvm.loop !25

17:                                               ; preds = %5, %17
  %18 = phi i32 [ %34, %17 ], [ 0, %5 ]
  %19 = phi i32 [ %33, %17 ], [ 0, %5 ]
  %20 = add i32 %19, 3
  %21 = icmp ult i32 %20, 31
  %22 = select i1 %21, i32 0, i32 -31
  %23 = add i32 %22, %20
  %24 = zext i32 %19 to i64
  %25 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %24
  %26 = load i32, i32* %25, align 4
  %27 = zext i32 %23 to i64
  %28 = getelementptr [31 x i32], [31 x i32]* @terms, i64 0, i64 %27
  %29 = load i32, i32* %28, align 4
  %30 = add i32 %29, %26
  store i32 %30, i32* %28, align 4
  %31 = add i32 %19, 1
  %32 = icmp ult i32 %31, 31
  %33 = select i1 %32, i32 %31, i32 0
  %34 = add nuw nsw i32 %18, 1
  %35 = icmp eq i32 %34, 310
  br i1 %35, label %36, label %17, !llvm.loop !26

36:                                               ; preds = %17
  store i32 %33, i32* @rear, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn writeonly
define dso_local void @srand48(i64 noundef %0) local_unnamed_addr #13 {
  %2 = shl i64 %0, 16
  %3 = and i64 %2, 281474976645120
  %4 = or i64 %3, 13070
  store i64 %4, i64* @state48, align 8
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define dso_local double @drand48() local_unnamed_addr #12 {
  %1 = load i64, i64* @state48, align 8
  %2 = mul i64 %1, 25214903917
  %3 = add i64 %2, 11
  %4 = and i64 %3, 281474976710655
  store i64 %4, i64* @state48, align 8
  %5 = sitofp i64 %4 to double
  %6 = fmul double %5, 0x3CF0000000000000
  ret double %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define dso_local i64 @lrand48() local_unnamed_addr #12 {
  %1 = load i64, i64* @state48, align 8
  %2 = mul i64 %1, 25214903917
  %3 = add i64 %2, 11
  %4 = and i64 %3, 281474976710655
  store i64 %4, i64* @state48, align 8
  %5 = lshr i64 %4, 17
  ret i64 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn
define dso_local i64 @mrand48() local_unnamed_addr #12 {
  %1 = load i64, i64* @state48, align 8
  %2 = mul i64 %1, 25214903917
  %3 = add i64 %2, 11
  %4 = and i64 %3, 281474976710655
  store i64 %4, i64* @state48, align 8
  %5 = shl nuw i64 %4, 16
  %6 = ashr i64 %5, 32
  ret i64 %6
}

; Function Attrs: nounwind
define dso_local i64 @getline(i8** nocapture noundef %0, i64* nocapture noundef %1, %struct.FILE* noundef %2) local_unnamed_addr #2 {
  br label %4

4:                                                ; preds = %22, %3
  %5 = phi i64 [ %25, %22 ], [ 0, %3 ]
  %6 = tail call i32 @fgetc(%struct.FILE* noundef %2) #19
  %7 = icmp sgt i32 %6, -1
  br i1 %7, label %8, label %30

8:                                                ; preds = %4
  %9 = load i8*, i8** %0, align 8
  %10 = icmp eq i8* %9, null
  br i1 %10, label %15, label %11

11:                                               ; preds = %8
  %12 = add i64 %5, 2
  %13 = load i64, i64* %1, align 8
  %14 = icmp ugt i64 %12, %13
  br i1 %14, label %15, label %22

15:                                               ; preds = %11, %8
  %16 = shl i64 %5, 1
  %17 = add i64 %16, 120
  %18 = tail call i8* @realloc(i8* noundef %9, i64 noundef %17) #19
  %19 = icmp eq i8* %18, null
  br i1 %19, label %34, label %20

20:                                               ; preds = %15
  store i8* %18, i8** %0, align 8
  store i64 %17, i64* %1, align 8
  %21 = load i8*, i8** %0, align 8
  br label %22

22:                                               ; preds = %20, %11
  %23 = phi i8* [ %21, %20 ], [ %9, %11 ]
  %24 = trunc i32 %6 to i8
  %25 = add i64 %5, 1
  %26 = getelementptr i8, i8* %23, i64 %5
  store i8 %24, i8* %26, align 1
  %27 = load i8*, i8** %0, align 8
  %28 = getelementptr i8, i8* %27, i64 %25
  store i8 0, i8* %28, align 1
  %29 = icmp eq i32 %6, 10
  br i1 %29, label %30, label %4, !llvm.loop !27

30:                                               ; preds = %22, %4
  %31 = phi i64 [ %25, %22 ], [ %5, %4 ]
  %32 = icmp eq i64 %31, 0
  %33 = select i1 %32, i64 -1, i64 %31
  br label %34

34:                                               ; preds = %15, %30
  %35 = phi i64 [ %33, %30 ], [ -1, %15 ]
  ret i64 %35
}

; Function Attrs: nounwind
define dso_local i64 @getdelim(i8** nocapture noundef %0, i64* nocapture noundef %1, i32 noundef %2, %struct.FILE* noundef %3) local_unnamed_addr #2 {
  %5 = icmp eq i32 %2, -1
  br i1 %5, label %35, label %6

6:                                                ; preds = %4, %24
  %7 = phi i64 [ %27, %24 ], [ 0, %4 ]
  %8 = tail call i32 @fgetc(%struct.FILE* noundef %3) #19
  %9 = icmp sgt i32 %8, -1
  br i1 %9, label %10, label %32

10:                                               ; preds = %6
  %11 = load i8*, i8** %0, align 8
  %12 = icmp eq i8* %11, null
  br i1 %12, label %17, label %13

13:                                               ; preds = %10
  %14 = add i64 %7, 2
  %15 = load i64, i64* %1, align 8
  %16 = icmp ugt i64 %14, %15
  br i1 %16, label %17, label %24

17:                                               ; preds = %13, %10
  %18 = shl i64 %7, 1
  %19 = add i64 %18, 120
  %20 = tail call i8* @realloc(i8* noundef %11, i64 noundef %19) #19
  %21 = icmp eq i8* %20, null
  br i1 %21, label %36, label %22

22:                                               ; preds = %17
  store i8* %20, i8** %0, align 8
  store i64 %19, i64* %1, align 8
  %23 = load i8*, i8** %0, align 8
  br label %24

24:                                               ; preds = %22, %13
  %25 = phi i8* [ %23, %22 ], [ %11, %13 ]
  %26 = trunc i32 %8 to i8
  %27 = add i64 %7, 1
  %28 = getelementptr i8, i8* %25, i64 %7
  store i8 %26, i8* %28, align 1
  %29 = load i8*, i8** %0, align 8
  %30 = getelementptr i8, i8* %29, i64 %27
  store i8 0, i8* %30, align 1
  %31 = icmp eq i32 %8, %2
  br i1 %31, label %32, label %6, !llvm.loop !27

32:                                               ; preds = %24, %6
  %33 = phi i64 [ %27, %24 ], [ %7, %6 ]
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %35, label %36

35:                                               ; preds = %32, %4
  br label %36

36:                                               ; preds = %17, %32, %35
  %37 = phi i64 [ -1, %35 ], [ %33, %32 ], [ -1, %17 ]
  ret i64 %37
}

; Function Attrs: nounwind
define dso_local i64 @__getdelim(i8** nocapture noundef %0, i64* nocapture noundef %1, i32 noundef %2, %struct.FILE* noundef %3) local_unnamed_addr #2 {
  %5 = icmp eq i32 %2, -1
  br i1 %5, label %35, label %6

6:                                                ; preds = %4, %24
  %7 = phi i64 [ %27, %24 ], [ 0, %4 ]
  %8 = tail call i32 @fgetc(%struct.FILE* noundef %3) #19
  %9 = icmp sgt i32 %8, -1
  br i1 %9, label %10, label %32

10:                                               ; preds = %6
  %11 = load i8*, i8** %0, align 8
  %12 = icmp eq i8* %11, null
  br i1 %12, label %17, label %13

13:                                               ; preds = %10
  %14 = add i64 %7, 2
  %15 = load i64, i64* %1, align 8
  %16 = icmp ugt i64 %14, %15
  br i1 %16, label %17, label %24

17:                                               ; preds = %13, %10
  %18 = shl i64 %7, 1
  %19 = add i64 %18, 120
  %20 = tail call i8* @realloc(i8* noundef %11, i64 noundef %19) #19
  %21 = icmp eq i8* %20, null
  br i1 %21, label %36, label %22

22:                                               ; preds = %17
  store i8* %20, i8** %0, align 8
  store i64 %19, i64* %1, align 8
  %23 = load i8*, i8** %0, align 8
  br label %24

24:                                               ; preds = %22, %13
  %25 = phi i8* [ %23, %22 ], [ %11, %13 ]
  %26 = trunc i32 %8 to i8
  %27 = add i64 %7, 1
  %28 = getelementptr i8, i8* %25, i64 %7
  store i8 %26, i8* %28, align 1
  %29 = load i8*, i8** %0, align 8
  %30 = getelementptr i8, i8* %29, i64 %27
  store i8 0, i8* %30, align 1
  %31 = icmp eq i32 %8, %2
  br i1 %31, label %32, label %6, !llvm.loop !27

32:                                               ; preds = %24, %6
  %33 = phi i64 [ %27, %24 ], [ %7, %6 ]
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %35, label %36

35:                                               ; preds = %32, %4
  br label %36

36:                                               ; preds = %17, %32, %35
  %37 = phi i64 [ -1, %35 ], [ %33, %32 ], [ -1, %17 ]
  ret i64 %37
}

; Function Attrs: nounwind
define dso_local i32 @getopt(i32 noundef %0, i8** nocapture noundef %1, i8* nocapture noundef readonly %2) local_unnamed_addr #2 {
  %4 = load i32, i32* @optind, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %11

6:                                                ; preds = %3
  store i32 1, i32* @optind, align 4
  store i32 0, i32* @operands, align 4
  store i8* null, i8** @optarg, align 8
  %7 = load i8, i8* %2, align 1
  %8 = icmp eq i8 %7, 43
  %9 = zext i1 %8 to i64
  %10 = getelementptr i8, i8* %2, i64 %9
  br label %24

11:                                               ; preds = %3
  %12 = load i8*, i8** @letters, align 8
  store i8* null, i8** @optarg, align 8
  %13 = load i8, i8* %2, align 1
  %14 = icmp eq i8 %13, 43
  %15 = zext i1 %14 to i64
  %16 = getelementptr i8, i8* %2, i64 %15
  %17 = icmp eq i8* %12, null
  br i1 %17, label %24, label %18

18:                                               ; preds = %11
  %19 = load i8, i8* %12, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %24, label %21

21:                                               ; preds = %18
  %22 = add i32 %4, 1
  store i32 %22, i32* @optind, align 4
  %23 = load i8, i8* %12, align 1
  br label %79

24:                                               ; preds = %18, %11, %6
  %25 = phi i32 [ 1, %6 ], [ %4, %18 ], [ %4, %11 ]
  %26 = phi i8* [ %10, %6 ], [ %16, %18 ], [ %16, %11 ]
  %27 = phi i1 [ %8, %6 ], [ %14, %18 ], [ %14, %11 ]
  %28 = load i32, i32* @operands, align 4
  %29 = icmp slt i32 %25, %0
  br i1 %29, label %30, label %75

30:                                               ; preds = %24
  %31 = sext i32 %25 to i64
  br label %32

32:                                               ; preds = %70, %30
  %33 = phi i64 [ %31, %30 ], [ %71, %70 ]
  %34 = phi i32 [ %28, %30 ], [ %73, %70 ]
  %35 = getelementptr i8*, i8** %1, i64 %33
  %36 = load i8*, i8** %35, align 8
  %37 = load i8, i8* %36, align 1
  %38 = icmp eq i8 %37, 45
  br i1 %38, label %39, label %69

39:                                               ; preds = %32
  %40 = getelementptr i8, i8* %36, i64 1
  %41 = load i8, i8* %40, align 1
  %42 = icmp eq i8 %41, 0
  br i1 %42, label %69, label %43

43:                                               ; preds = %39
  %44 = getelementptr i8, i8* %36, i64 1
  %45 = trunc i64 %33 to i32
  %46 = sub i32 %45, %34
  %47 = icmp slt i32 %46, %45
  %48 = sext i32 %46 to i64
  br i1 %47, label %49, label %59

49:                                               ; preds = %43
  %50 = shl i64 %33, 32
  %51 = ashr exact i64 %50, 32
  br label %52

52:                                               ; preds = %52, %49
  %53 = phi i64 [ %54, %52 ], [ %51, %49 ]
  %54 = add nsw i64 %53, -1
  %55 = getelementptr i8*, i8** %1, i64 %54
  %56 = load i8*, i8** %55, align 8
  %57 = getelementptr i8*, i8** %1, i64 %53
  store i8* %56, i8** %57, align 8
  %58 = icmp sgt i64 %54, %48
  br i1 %58, label %52, label %59, !llvm.loop !28

59:                                               ; preds = %52, %43
  %60 = add i32 %45, 1
  store i32 %60, i32* @optind, align 4
  %61 = getelementptr i8*, i8** %1, i64 %48
  store i8* %36, i8** %61, align 8
  %62 = load i8, i8* %44, align 1
  %63 = icmp eq i8 %62, 45
  br i1 %63, label %64, label %79

64:                                               ; preds = %59
  %65 = getelementptr i8, i8* %36, i64 2
  %66 = load i8, i8* %65, align 1
  %67 = icmp eq i8 %66, 0
  br i1 %67, label %75, label %68

68:                                               ; preds = %64
  store i8* %65, i8** @letters, align 8
  br label %89

69:                                               ; preds = %39, %32
  br i1 %27, label %75, label %70

70:                                               ; preds = %69
  %71 = add nsw i64 %33, 1
  %72 = trunc i64 %71 to i32
  store i32 %72, i32* @optind, align 4
  %73 = add i32 %34, 1
  store i32 %73, i32* @operands, align 4
  %74 = icmp eq i32 %72, %0
  br i1 %74, label %75, label %32, !llvm.loop !29

75:                                               ; preds = %70, %69, %64, %24
  %76 = phi i32 [ %25, %24 ], [ %60, %64 ], [ %25, %69 ], [ %0, %70 ]
  %77 = phi i32 [ %28, %24 ], [ %34, %64 ], [ %28, %69 ], [ %73, %70 ]
  %78 = sub i32 %76, %77
  store i32 %78, i32* @optind, align 4
  store i32 0, i32* @operands, align 4
  store i8* null, i8** @letters, align 8
  br label %167

79:                                               ; preds = %59, %21
  %80 = phi i32 [ %22, %21 ], [ %60, %59 ]
  %81 = phi i8 [ %23, %21 ], [ %62, %59 ]
  %82 = phi i8* [ %12, %21 ], [ %44, %59 ]
  %83 = phi i8* [ %16, %21 ], [ %26, %59 ]
  %84 = getelementptr i8, i8* %82, i64 1
  store i8* %84, i8** @letters, align 8
  %85 = sext i8 %81 to i32
  %86 = icmp eq i8 %81, 58
  br i1 %86, label %87, label %89

87:                                               ; preds = %79
  %88 = load i8, i8* %83, align 1
  br label %140

89:                                               ; preds = %79, %68
  %90 = phi i32 [ 45, %68 ], [ %85, %79 ]
  %91 = phi i8* [ %65, %68 ], [ %84, %79 ]
  %92 = phi i8* [ %26, %68 ], [ %83, %79 ]
  %93 = phi i8 [ 45, %68 ], [ %81, %79 ]
  %94 = phi i32 [ %60, %68 ], [ %80, %79 ]
  %95 = load i8, i8* %92, align 1
  %96 = icmp eq i8 %95, %93
  br i1 %96, label %105, label %97

97:                                               ; preds = %89, %101
  %98 = phi i8 [ %103, %101 ], [ %95, %89 ]
  %99 = phi i8* [ %102, %101 ], [ %92, %89 ]
  %100 = icmp eq i8 %98, 0
  br i1 %100, label %140, label %101

101:                                              ; preds = %97
  %102 = getelementptr i8, i8* %99, i64 1
  %103 = load i8, i8* %102, align 1
  %104 = icmp eq i8 %103, %93
  br i1 %104, label %105, label %97, !llvm.loop !13

105:                                              ; preds = %101, %89
  %106 = phi i8* [ %92, %89 ], [ %102, %101 ]
  %107 = getelementptr i8, i8* %106, i64 1
  %108 = load i8, i8* %107, align 1
  %109 = icmp eq i8 %108, 58
  br i1 %109, label %110, label %159

110:                                              ; preds = %105
  %111 = load i8, i8* %91, align 1
  %112 = icmp eq i8 %111, 0
  br i1 %112, label %113, label %138

113:                                              ; preds = %110
  %114 = getelementptr i8, i8* %106, i64 2
  %115 = load i8, i8* %114, align 1
  %116 = icmp eq i8 %115, 58
  %117 = icmp slt i32 %94, %0
  %118 = select i1 %116, i1 true, i1 %117
  br i1 %118, label %119, label %140

119:                                              ; preds = %113
  br i1 %116, label %138, label %120

120:                                              ; preds = %119
  %121 = sext i32 %94 to i64
  %122 = getelementptr i8*, i8** %1, i64 %121
  %123 = load i8*, i8** %122, align 8
  %124 = load i32, i32* @operands, align 4
  %125 = sub i32 %94, %124
  %126 = icmp sgt i32 %94, %125
  %127 = sext i32 %125 to i64
  br i1 %126, label %128, label %135

128:                                              ; preds = %120, %128
  %129 = phi i64 [ %130, %128 ], [ %121, %120 ]
  %130 = add nsw i64 %129, -1
  %131 = getelementptr i8*, i8** %1, i64 %130
  %132 = load i8*, i8** %131, align 8
  %133 = getelementptr i8*, i8** %1, i64 %129
  store i8* %132, i8** %133, align 8
  %134 = icmp sgt i64 %130, %127
  br i1 %134, label %128, label %135, !llvm.loop !28

135:                                              ; preds = %128, %120
  %136 = add i32 %94, 1
  store i32 %136, i32* @optind, align 4
  %137 = getelementptr i8*, i8** %1, i64 %127
  store i8* %123, i8** %137, align 8
  br label %138

138:                                              ; preds = %135, %119, %110
  %139 = phi i8* [ %123, %135 ], [ null, %119 ], [ %91, %110 ]
  store i8* %139, i8** @optarg, align 8
  store i8* null, i8** @letters, align 8
  br label %167

140:                                              ; preds = %97, %113, %87
  %141 = phi i8* [ %91, %113 ], [ %84, %87 ], [ %91, %97 ]
  %142 = phi i32 [ %90, %113 ], [ 58, %87 ], [ %90, %97 ]
  %143 = phi i1 [ true, %113 ], [ false, %87 ], [ false, %97 ]
  %144 = phi i8 [ %95, %113 ], [ %88, %87 ], [ %95, %97 ]
  %145 = icmp eq i8 %144, 58
  store i32 %142, i32* @optopt, align 4
  %146 = load i32, i32* @opterr, align 4
  %147 = icmp eq i32 %146, 0
  %148 = select i1 %147, i1 true, i1 %145
  br i1 %148, label %155, label %149

149:                                              ; preds = %140
  %150 = load %struct.FILE*, %struct.FILE** @stderr, align 8
  %151 = load i8*, i8** %1, align 8
  %152 = select i1 %143, i8* getelementptr inbounds ([28 x i8], [28 x i8]* @.str.1, i64 0, i64 0), i8* getelementptr inbounds ([15 x i8], [15 x i8]* @.str.2, i64 0, i64 0)
  %153 = tail call i32 (%struct.FILE*, i8*, ...) @fprintf(%struct.FILE* noundef %150, i8* noundef getelementptr inbounds ([16 x i8], [16 x i8]* @.str, i64 0, i64 0), i8* noundef %151, i8* noundef %152, i32 noundef %142) #19
  %154 = load i8*, i8** @letters, align 8
  br label %155

155:                                              ; preds = %149, %140
  %156 = phi i8* [ %154, %149 ], [ %141, %140 ]
  %157 = select i1 %143, i1 %145, i1 false
  %158 = select i1 %157, i32 58, i32 63
  br label %159

159:                                              ; preds = %155, %105
  %160 = phi i8* [ %91, %105 ], [ %156, %155 ]
  %161 = phi i32 [ %90, %105 ], [ %158, %155 ]
  %162 = icmp eq i8* %160, null
  br i1 %162, label %167, label %163

163:                                              ; preds = %159
  %164 = load i8, i8* %160, align 1
  %165 = icmp ne i8 %164, 0
  %166 = sext i1 %165 to i32
  br label %167

167:                                              ; preds = %75, %138, %159, %163
  %168 = phi i32 [ %161, %159 ], [ %161, %163 ], [ %90, %138 ], [ -1, %75 ]
  %169 = phi i32 [ 0, %159 ], [ %166, %163 ], [ 0, %138 ], [ 0, %75 ]
  %170 = load i32, i32* @optind, align 4
  %171 = add i32 %170, %169
  store i32 %171, i32* @optind, align 4
  ret i32 %168
}

; Function Attrs: nounwind
define dso_local i32 @__posix_getopt(i32 noundef %0, i8** nocapture noundef %1, i8* nocapture noundef readonly %2) local_unnamed_addr #2 {
  %4 = load i32, i32* @optind, align 4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %11

6:                                                ; preds = %3
  store i32 1, i32* @optind, align 4
  store i32 0, i32* @operands, align 4
  store i8* null, i8** @optarg, align 8
  %7 = load i8, i8* %2, align 1
  %8 = icmp eq i8 %7, 43
  %9 = zext i1 %8 to i64
  %10 = getelementptr i8, i8* %2, i64 %9
  br label %24

11:                                               ; preds = %3
  %12 = load i8*, i8** @letters, align 8
  store i8* null, i8** @optarg, align 8
  %13 = load i8, i8* %2, align 1
  %14 = icmp eq i8 %13, 43
  %15 = zext i1 %14 to i64
  %16 = getelementptr i8, i8* %2, i64 %15
  %17 = icmp eq i8* %12, null
  br i1 %17, label %24, label %18

18:                                               ; preds = %11
  %19 = load i8, i8* %12, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %24, label %21

21:                                               ; preds = %18
  %22 = add i32 %4, 1
  store i32 %22, i32* @optind, align 4
  %23 = load i8, i8* %12, align 1
  br label %63

24:                                               ; preds = %18, %11, %6
  %25 = phi i32 [ 1, %6 ], [ %4, %18 ], [ %4, %11 ]
  %26 = phi i8* [ %10, %6 ], [ %16, %18 ], [ %16, %11 ]
  %27 = load i32, i32* @operands, align 4
  %28 = icmp slt i32 %25, %0
  br i1 %28, label %29, label %60

29:                                               ; preds = %24
  %30 = sext i32 %25 to i64
  %31 = getelementptr i8*, i8** %1, i64 %30
  %32 = load i8*, i8** %31, align 8
  %33 = load i8, i8* %32, align 1
  %34 = icmp eq i8 %33, 45
  br i1 %34, label %35, label %60

35:                                               ; preds = %29
  %36 = getelementptr i8, i8* %32, i64 1
  %37 = load i8, i8* %36, align 1
  %38 = icmp eq i8 %37, 0
  br i1 %38, label %60, label %39

39:                                               ; preds = %35
  %40 = sub i32 %25, %27
  %41 = icmp slt i32 %40, %25
  %42 = sext i32 %40 to i64
  br i1 %41, label %43, label %50

43:                                               ; preds = %39, %43
  %44 = phi i64 [ %45, %43 ], [ %30, %39 ]
  %45 = add nsw i64 %44, -1
  %46 = getelementptr i8*, i8** %1, i64 %45
  %47 = load i8*, i8** %46, align 8
  %48 = getelementptr i8*, i8** %1, i64 %44
  store i8* %47, i8** %48, align 8
  %49 = icmp sgt i64 %45, %42
  br i1 %49, label %43, label %50, !llvm.loop !28

50:                                               ; preds = %43, %39
  %51 = add i32 %25, 1
  store i32 %51, i32* @optind, align 4
  %52 = getelementptr i8*, i8** %1, i64 %42
  store i8* %32, i8** %52, align 8
  %53 = load i8, i8* %36, align 1
  %54 = icmp eq i8 %53, 45
  br i1 %54, label %55, label %63

55:                                               ; preds = %50
  %56 = getelementptr i8, i8* %32, i64 2
  %57 = load i8, i8* %56, align 1
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %60, label %59

59:                                               ; preds = %55
  store i8* %56, i8** @letters, align 8
  br label %73

60:                                               ; preds = %29, %35, %55, %24
  %61 = phi i32 [ %25, %24 ], [ %51, %55 ], [ %25, %35 ], [ %25, %29 ]
  %62 = sub i32 %61, %27
  store i32 %62, i32* @optind, align 4
  store i32 0, i32* @operands, align 4
  store i8* null, i8** @letters, align 8
  br label %151

63:                                               ; preds = %50, %21
  %64 = phi i32 [ %22, %21 ], [ %51, %50 ]
  %65 = phi i8 [ %23, %21 ], [ %53, %50 ]
  %66 = phi i8* [ %12, %21 ], [ %36, %50 ]
  %67 = phi i8* [ %16, %21 ], [ %26, %50 ]
  %68 = getelementptr i8, i8* %66, i64 1
  store i8* %68, i8** @letters, align 8
  %69 = sext i8 %65 to i32
  %70 = icmp eq i8 %65, 58
  br i1 %70, label %71, label %73

71:                                               ; preds = %63
  %72 = load i8, i8* %67, align 1
  br label %124

73:                                               ; preds = %63, %59
  %74 = phi i32 [ 45, %59 ], [ %69, %63 ]
  %75 = phi i8* [ %56, %59 ], [ %68, %63 ]
  %76 = phi i8* [ %26, %59 ], [ %67, %63 ]
  %77 = phi i8 [ 45, %59 ], [ %65, %63 ]
  %78 = phi i32 [ %51, %59 ], [ %64, %63 ]
  %79 = load i8, i8* %76, align 1
  %80 = icmp eq i8 %79, %77
  br i1 %80, label %89, label %81

81:                                               ; preds = %73, %85
  %82 = phi i8 [ %87, %85 ], [ %79, %73 ]
  %83 = phi i8* [ %86, %85 ], [ %76, %73 ]
  %84 = icmp eq i8 %82, 0
  br i1 %84, label %124, label %85

85:                                               ; preds = %81
  %86 = getelementptr i8, i8* %83, i64 1
  %87 = load i8, i8* %86, align 1
  %88 = icmp eq i8 %87, %77
  br i1 %88, label %89, label %81, !llvm.loop !13

89:                                               ; preds = %85, %73
  %90 = phi i8* [ %76, %73 ], [ %86, %85 ]
  %91 = getelementptr i8, i8* %90, i64 1
  %92 = load i8, i8* %91, align 1
  %93 = icmp eq i8 %92, 58
  br i1 %93, label %94, label %143

94:                                               ; preds = %89
  %95 = load i8, i8* %75, align 1
  %96 = icmp eq i8 %95, 0
  br i1 %96, label %97, label %122

97:                                               ; preds = %94
  %98 = getelementptr i8, i8* %90, i64 2
  %99 = load i8, i8* %98, align 1
  %100 = icmp eq i8 %99, 58
  %101 = icmp slt i32 %78, %0
  %102 = select i1 %100, i1 true, i1 %101
  br i1 %102, label %103, label %124

103:                                              ; preds = %97
  br i1 %100, label %122, label %104

104:                                              ; preds = %103
  %105 = sext i32 %78 to i64
  %106 = getelementptr i8*, i8** %1, i64 %105
  %107 = load i8*, i8** %106, align 8
  %108 = load i32, i32* @operands, align 4
  %109 = sub i32 %78, %108
  %110 = icmp sgt i32 %78, %109
  %111 = sext i32 %109 to i64
  br i1 %110, label %112, label %119

112:                                              ; preds = %104, %112
  %113 = phi i64 [ %114, %112 ], [ %105, %104 ]
  %114 = add nsw i64 %113, -1
  %115 = getelementptr i8*, i8** %1, i64 %114
  %116 = load i8*, i8** %115, align 8
  %117 = getelementptr i8*, i8** %1, i64 %113
  store i8* %116, i8** %117, align 8
  %118 = icmp sgt i64 %114, %111
  br i1 %118, label %112, label %119, !llvm.loop !28

119:                                              ; preds = %112, %104
  %120 = add i32 %78, 1
  store i32 %120, i32* @optind, align 4
  %121 = getelementptr i8*, i8** %1, i64 %111
  store i8* %107, i8** %121, align 8
  br label %122

122:                                              ; preds = %119, %103, %94
  %123 = phi i8* [ %107, %119 ], [ null, %103 ], [ %75, %94 ]
  store i8* %123, i8** @optarg, align 8
  store i8* null, i8** @letters, align 8
  br label %151

124:                                              ; preds = %81, %97, %71
  %125 = phi i8* [ %75, %97 ], [ %68, %71 ], [ %75, %81 ]
  %126 = phi i32 [ %74, %97 ], [ 58, %71 ], [ %74, %81 ]
  %127 = phi i1 [ true, %97 ], [ false, %71 ], [ false, %81 ]
  %128 = phi i8 [ %79, %97 ], [ %72, %71 ], [ %79, %81 ]
  %129 = icmp eq i8 %128, 58
  store i32 %126, i32* @optopt, align 4
  %130 = load i32, i32* @opterr, align 4
  %131 = icmp eq i32 %130, 0
  %132 = select i1 %131, i1 true, i1 %129
  br i1 %132, label %139, label %133

133:                                              ; preds = %124
  %134 = load %struct.FILE*, %struct.FILE** @stderr, align 8
  %135 = load i8*, i8** %1, align 8
  %136 = select i1 %127, i8* getelementptr inbounds ([28 x i8], [28 x i8]* @.str.1, i64 0, i64 0), i8* getelementptr inbounds ([15 x i8], [15 x i8]* @.str.2, i64 0, i64 0)
  %137 = tail call i32 (%struct.FILE*, i8*, ...) @fprintf(%struct.FILE* noundef %134, i8* noundef getelementptr inbounds ([16 x i8], [16 x i8]* @.str, i64 0, i64 0), i8* noundef %135, i8* noundef %136, i32 noundef %126) #19
  %138 = load i8*, i8** @letters, align 8
  br label %139

139:                                              ; preds = %133, %124
  %140 = phi i8* [ %138, %133 ], [ %125, %124 ]
  %141 = select i1 %127, i1 %129, i1 false
  %142 = select i1 %141, i32 58, i32 63
  br label %143

143:                                              ; preds = %139, %89
  %144 = phi i8* [ %75, %89 ], [ %140, %139 ]
  %145 = phi i32 [ %74, %89 ], [ %142, %139 ]
  %146 = icmp eq i8* %144, null
  br i1 %146, label %151, label %147

147:                                              ; preds = %143
  %148 = load i8, i8* %144, align 1
  %149 = icmp ne i8 %148, 0
  %150 = sext i1 %149 to i32
  br label %151

151:                                              ; preds = %60, %122, %143, %147
  %152 = phi i32 [ %145, %143 ], [ %145, %147 ], [ %74, %122 ], [ -1, %60 ]
  %153 = phi i32 [ 0, %143 ], [ %150, %147 ], [ 0, %122 ], [ 0, %60 ]
  %154 = load i32, i32* @optind, align 4
  %155 = add i32 %154, %153
  store i32 %155, i32* @optind, align 4
  ret i32 %152
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @floor(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp slt i64 %2, 0
  %5 = icmp ult i64 %3, 4607182418800017408
  br i1 %5, label %6, label %12

6:                                                ; preds = %1
  %7 = and i64 %2, -9223372036854775808
  %8 = icmp ne i64 %3, 0
  %9 = and i1 %4, %8
  %10 = select i1 %9, i64 4607182418800017408, i64 0
  %11 = or i64 %10, %7
  br label %25

12:                                               ; preds = %1
  %13 = lshr i64 %3, 52
  %14 = trunc i64 %13 to i32
  %15 = add nsw i32 %14, -1023
  %16 = icmp ult i32 %15, 52
  br i1 %16, label %17, label %25

17:                                               ; preds = %12
  %18 = zext i32 %15 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = add nsw i64 %19, -1
  %21 = select i1 %4, i64 %20, i64 0
  %22 = add i64 %21, %2
  %23 = sub nsw i64 0, %19
  %24 = and i64 %22, %23
  br label %25

25:                                               ; preds = %6, %12, %17
  %26 = phi i64 [ %11, %6 ], [ %24, %17 ], [ %2, %12 ]
  %27 = bitcast i64 %26 to double
  ret double %27
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @floorf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp slt i32 %2, 0
  %6 = icmp ult i64 %4, 1065353216
  br i1 %6, label %7, label %13

7:                                                ; preds = %1
  %8 = and i64 %3, 2147483648
  %9 = icmp ne i64 %4, 0
  %10 = and i1 %5, %9
  %11 = select i1 %10, i64 1065353216, i64 0
  %12 = or i64 %11, %8
  br label %26

13:                                               ; preds = %1
  %14 = lshr i64 %4, 23
  %15 = trunc i64 %14 to i32
  %16 = icmp ult i32 %15, 150
  br i1 %16, label %17, label %26

17:                                               ; preds = %13
  %18 = add nuw nsw i64 %14, 4294967169
  %19 = and i64 %18, 4294967295
  %20 = lshr i64 8388608, %19
  %21 = add nsw i64 %20, -1
  %22 = select i1 %5, i64 %21, i64 0
  %23 = add nsw i64 %22, %3
  %24 = sub nsw i64 0, %20
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %7, %13, %17
  %27 = phi i64 [ %12, %7 ], [ %25, %17 ], [ %3, %13 ]
  %28 = trunc i64 %27 to i32
  %29 = bitcast i32 %28 to float
  ret float %29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @ceil(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp sgt i64 %2, -1
  %5 = icmp ult i64 %3, 4607182418800017408
  br i1 %5, label %6, label %12

6:                                                ; preds = %1
  %7 = and i64 %2, -9223372036854775808
  %8 = icmp ne i64 %3, 0
  %9 = and i1 %4, %8
  %10 = select i1 %9, i64 4607182418800017408, i64 0
  %11 = or i64 %10, %7
  br label %25

12:                                               ; preds = %1
  %13 = lshr i64 %3, 52
  %14 = trunc i64 %13 to i32
  %15 = add nsw i32 %14, -1023
  %16 = icmp ult i32 %15, 52
  br i1 %16, label %17, label %25

17:                                               ; preds = %12
  %18 = zext i32 %15 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = add nsw i64 %19, -1
  %21 = select i1 %4, i64 %20, i64 0
  %22 = add i64 %21, %2
  %23 = sub nsw i64 0, %19
  %24 = and i64 %22, %23
  br label %25

25:                                               ; preds = %6, %12, %17
  %26 = phi i64 [ %11, %6 ], [ %24, %17 ], [ %2, %12 ]
  %27 = bitcast i64 %26 to double
  ret double %27
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @ceilf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp sgt i32 %2, -1
  %6 = icmp ult i64 %4, 1065353216
  br i1 %6, label %7, label %13

7:                                                ; preds = %1
  %8 = and i64 %3, 2147483648
  %9 = icmp ne i64 %4, 0
  %10 = and i1 %5, %9
  %11 = select i1 %10, i64 1065353216, i64 0
  %12 = or i64 %11, %8
  br label %26

13:                                               ; preds = %1
  %14 = lshr i64 %4, 23
  %15 = trunc i64 %14 to i32
  %16 = icmp ult i32 %15, 150
  br i1 %16, label %17, label %26

17:                                               ; preds = %13
  %18 = add nuw nsw i64 %14, 4294967169
  %19 = and i64 %18, 4294967295
  %20 = lshr i64 8388608, %19
  %21 = add nsw i64 %20, -1
  %22 = select i1 %5, i64 %21, i64 0
  %23 = add nsw i64 %22, %3
  %24 = sub nsw i64 0, %20
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %7, %13, %17
  %27 = phi i64 [ %12, %7 ], [ %25, %17 ], [ %3, %13 ]
  %28 = trunc i64 %27 to i32
  %29 = bitcast i32 %28 to float
  ret float %29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @trunc(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = and i64 %2, 9223372036854775807
  %5 = icmp ult i64 %4, 4607182418800017408
  br i1 %5, label %16, label %6

6:                                                ; preds = %1
  %7 = lshr i64 %4, 52
  %8 = trunc i64 %7 to i32
  %9 = add nsw i32 %8, -1023
  %10 = icmp ult i32 %9, 52
  br i1 %10, label %11, label %16

11:                                               ; preds = %6
  %12 = zext i32 %9 to i64
  %13 = lshr i64 4503599627370496, %12
  %14 = sub nsw i64 0, %13
  %15 = and i64 %14, %2
  br label %16

16:                                               ; preds = %1, %6, %11
  %17 = phi i64 [ %15, %11 ], [ %2, %6 ], [ %3, %1 ]
  %18 = bitcast i64 %17 to double
  ret double %18
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @truncf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483648
  %5 = and i64 %3, 2147483647
  %6 = icmp ult i64 %5, 1065353216
  br i1 %6, label %17, label %7

7:                                                ; preds = %1
  %8 = lshr i64 %5, 23
  %9 = trunc i64 %8 to i32
  %10 = icmp ult i32 %9, 150
  br i1 %10, label %11, label %17

11:                                               ; preds = %7
  %12 = add nuw nsw i64 %8, 4294967169
  %13 = and i64 %12, 4294967295
  %14 = lshr i64 8388608, %13
  %15 = sub nsw i64 0, %14
  %16 = and i64 %15, %3
  br label %17

17:                                               ; preds = %1, %7, %11
  %18 = phi i64 [ %16, %11 ], [ %3, %7 ], [ %4, %1 ]
  %19 = trunc i64 %18 to i32
  %20 = bitcast i32 %19 to float
  ret float %20
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @round(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646911
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %22

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %22

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = add i64 %18, %2
  %20 = sub nsw i64 0, %17
  %21 = and i64 %19, %20
  br label %22

22:                                               ; preds = %5, %10, %15
  %23 = phi i64 [ %9, %5 ], [ %21, %15 ], [ %2, %10 ]
  %24 = bitcast i64 %23 to double
  ret double %24
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @roundf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964607
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %23

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %23

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = add nuw nsw i64 %19, %3
  %21 = sub nsw i64 0, %18
  %22 = and i64 %20, %21
  br label %23

23:                                               ; preds = %6, %11, %15
  %24 = phi i64 [ %10, %6 ], [ %22, %15 ], [ %3, %11 ]
  %25 = trunc i64 %24 to i32
  %26 = bitcast i32 %25 to float
  ret float %26
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @rint(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646912
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %26

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %26

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = and i64 %17, %2
  %20 = icmp eq i64 %19, 0
  %21 = sext i1 %20 to i64
  %22 = add i64 %18, %2
  %23 = add i64 %22, %21
  %24 = sub nsw i64 0, %17
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %5, %10, %15
  %27 = phi i64 [ %9, %5 ], [ %25, %15 ], [ %2, %10 ]
  %28 = bitcast i64 %27 to double
  ret double %28
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @rintf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964608
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %27

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %27

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = and i64 %18, %3
  %21 = icmp eq i64 %20, 0
  %22 = sext i1 %21 to i64
  %23 = add nuw nsw i64 %19, %3
  %24 = add nsw i64 %23, %22
  %25 = sub nsw i64 0, %18
  %26 = and i64 %24, %25
  br label %27

27:                                               ; preds = %6, %11, %15
  %28 = phi i64 [ %10, %6 ], [ %26, %15 ], [ %3, %11 ]
  %29 = trunc i64 %28 to i32
  %30 = bitcast i32 %29 to float
  ret float %30
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @nearbyint(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646912
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %26

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %26

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = and i64 %17, %2
  %20 = icmp eq i64 %19, 0
  %21 = sext i1 %20 to i64
  %22 = add i64 %18, %2
  %23 = add i64 %22, %21
  %24 = sub nsw i64 0, %17
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %5, %10, %15
  %27 = phi i64 [ %9, %5 ], [ %25, %15 ], [ %2, %10 ]
  %28 = bitcast i64 %27 to double
  ret double %28
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @nearbyintf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964608
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %27

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %27

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = and i64 %18, %3
  %21 = icmp eq i64 %20, 0
  %22 = sext i1 %21 to i64
  %23 = add nuw nsw i64 %19, %3
  %24 = add nsw i64 %23, %22
  %25 = sub nsw i64 0, %18
  %26 = and i64 %24, %25
  br label %27

27:                                               ; preds = %6, %11, %15
  %28 = phi i64 [ %10, %6 ], [ %26, %15 ], [ %3, %11 ]
  %29 = trunc i64 %28 to i32
  %30 = bitcast i32 %29 to float
  ret float %30
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @roundeven(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646912
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %26

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %26

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = and i64 %17, %2
  %20 = icmp eq i64 %19, 0
  %21 = sext i1 %20 to i64
  %22 = add i64 %18, %2
  %23 = add i64 %22, %21
  %24 = sub nsw i64 0, %17
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %5, %10, %15
  %27 = phi i64 [ %9, %5 ], [ %25, %15 ], [ %2, %10 ]
  %28 = bitcast i64 %27 to double
  ret double %28
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @roundevenf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964608
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %27

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %27

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = and i64 %18, %3
  %21 = icmp eq i64 %20, 0
  %22 = sext i1 %21 to i64
  %23 = add nuw nsw i64 %19, %3
  %24 = add nsw i64 %23, %22
  %25 = sub nsw i64 0, %18
  %26 = and i64 %24, %25
  br label %27

27:                                               ; preds = %6, %11, %15
  %28 = phi i64 [ %10, %6 ], [ %26, %15 ], [ %3, %11 ]
  %29 = trunc i64 %28 to i32
  %30 = bitcast i32 %29 to float
  ret float %30
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @lround(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646911
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %22

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %22

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = add i64 %18, %2
  %20 = sub nsw i64 0, %17
  %21 = and i64 %19, %20
  br label %22

22:                                               ; preds = %5, %10, %15
  %23 = phi i64 [ %9, %5 ], [ %21, %15 ], [ %2, %10 ]
  %24 = bitcast i64 %23 to double
  %25 = fptosi double %24 to i64
  ret i64 %25
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @lroundf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964607
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %23

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %23

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = add nuw nsw i64 %19, %3
  %21 = sub nsw i64 0, %18
  %22 = and i64 %20, %21
  br label %23

23:                                               ; preds = %6, %11, %15
  %24 = phi i64 [ %10, %6 ], [ %22, %15 ], [ %3, %11 ]
  %25 = trunc i64 %24 to i32
  %26 = bitcast i32 %25 to float
  %27 = fptosi float %26 to i64
  ret i64 %27
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @llround(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646911
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %22

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %22

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = add i64 %18, %2
  %20 = sub nsw i64 0, %17
  %21 = and i64 %19, %20
  br label %22

22:                                               ; preds = %5, %10, %15
  %23 = phi i64 [ %9, %5 ], [ %21, %15 ], [ %2, %10 ]
  %24 = bitcast i64 %23 to double
  %25 = fptosi double %24 to i64
  ret i64 %25
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @llroundf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964607
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %23

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %23

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = add nuw nsw i64 %19, %3
  %21 = sub nsw i64 0, %18
  %22 = and i64 %20, %21
  br label %23

23:                                               ; preds = %6, %11, %15
  %24 = phi i64 [ %10, %6 ], [ %22, %15 ], [ %3, %11 ]
  %25 = trunc i64 %24 to i32
  %26 = bitcast i32 %25 to float
  %27 = fptosi float %26 to i64
  ret i64 %27
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @lrint(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646912
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %26

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %26

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = and i64 %17, %2
  %20 = icmp eq i64 %19, 0
  %21 = sext i1 %20 to i64
  %22 = add i64 %18, %2
  %23 = add i64 %22, %21
  %24 = sub nsw i64 0, %17
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %5, %10, %15
  %27 = phi i64 [ %9, %5 ], [ %25, %15 ], [ %2, %10 ]
  %28 = bitcast i64 %27 to double
  %29 = fptosi double %28 to i64
  ret i64 %29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @lrintf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964608
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %27

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %27

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = and i64 %18, %3
  %21 = icmp eq i64 %20, 0
  %22 = sext i1 %21 to i64
  %23 = add nuw nsw i64 %19, %3
  %24 = add nsw i64 %23, %22
  %25 = sub nsw i64 0, %18
  %26 = and i64 %24, %25
  br label %27

27:                                               ; preds = %6, %11, %15
  %28 = phi i64 [ %10, %6 ], [ %26, %15 ], [ %3, %11 ]
  %29 = trunc i64 %28 to i32
  %30 = bitcast i32 %29 to float
  %31 = fptosi float %30 to i64
  ret i64 %31
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @llrint(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  br i1 %4, label %5, label %10

5:                                                ; preds = %1
  %6 = and i64 %2, -9223372036854775808
  %7 = icmp ugt i64 %3, 4602678819172646912
  %8 = select i1 %7, i64 4607182418800017408, i64 0
  %9 = or i64 %8, %6
  br label %26

10:                                               ; preds = %1
  %11 = lshr i64 %3, 52
  %12 = trunc i64 %11 to i32
  %13 = add nsw i32 %12, -1023
  %14 = icmp ult i32 %13, 52
  br i1 %14, label %15, label %26

15:                                               ; preds = %10
  %16 = zext i32 %13 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = lshr i64 %17, 1
  %19 = and i64 %17, %2
  %20 = icmp eq i64 %19, 0
  %21 = sext i1 %20 to i64
  %22 = add i64 %18, %2
  %23 = add i64 %22, %21
  %24 = sub nsw i64 0, %17
  %25 = and i64 %23, %24
  br label %26

26:                                               ; preds = %5, %10, %15
  %27 = phi i64 [ %9, %5 ], [ %25, %15 ], [ %2, %10 ]
  %28 = bitcast i64 %27 to double
  %29 = fptosi double %28 to i64
  ret i64 %29
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i64 @llrintf(float noundef %0) local_unnamed_addr #11 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = and i64 %3, 2147483647
  %5 = icmp ult i64 %4, 1065353216
  br i1 %5, label %6, label %11

6:                                                ; preds = %1
  %7 = and i64 %3, 2147483648
  %8 = icmp ugt i64 %4, 1056964608
  %9 = select i1 %8, i64 1065353216, i64 0
  %10 = or i64 %9, %7
  br label %27

11:                                               ; preds = %1
  %12 = lshr i64 %4, 23
  %13 = trunc i64 %12 to i32
  %14 = icmp ult i32 %13, 150
  br i1 %14, label %15, label %27

15:                                               ; preds = %11
  %16 = add nuw nsw i64 %12, 4294967169
  %17 = and i64 %16, 4294967295
  %18 = lshr i64 8388608, %17
  %19 = lshr i64 %18, 1
  %20 = and i64 %18, %3
  %21 = icmp eq i64 %20, 0
  %22 = sext i1 %21 to i64
  %23 = add nuw nsw i64 %19, %3
  %24 = add nsw i64 %23, %22
  %25 = sub nsw i64 0, %18
  %26 = and i64 %24, %25
  br label %27

27:                                               ; preds = %6, %11, %15
  %28 = phi i64 [ %10, %6 ], [ %26, %15 ], [ %3, %11 ]
  %29 = trunc i64 %28 to i32
  %30 = bitcast i32 %29 to float
  %31 = fptosi float %30 to i64
  ret i64 %31
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @sqrt(double noundef %0) local_unnamed_addr #9 {
  %2 = tail call double @llvm.sqrt.f64(double %0)
  ret double %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.sqrt.f64(double) #10

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @sqrtf(float noundef %0) local_unnamed_addr #9 {
  %2 = tail call float @llvm.sqrt.f32(float %0)
  ret float %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare float @llvm.sqrt.f32(float) #10

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @fabs(double noundef %0) local_unnamed_addr #9 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  ret double %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.fabs.f64(double) #10

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @fabsf(float noundef %0) local_unnamed_addr #9 {
  %2 = tail call float @llvm.fabs.f32(float %0)
  ret float %2
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare float @llvm.fabs.f32(float) #10

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @copysign(double noundef %0, double noundef %1) local_unnamed_addr #9 {
  %3 = tail call double @llvm.copysign.f64(double %0, double %1)
  ret double %3
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.copysign.f64(double, double) #10

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @copysignf(float noundef %0, float noundef %1) local_unnamed_addr #9 {
  %3 = tail call float @llvm.copysign.f32(float %0, float %1)
  ret float %3
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare float @llvm.copysign.f32(float, float) #10

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @fmin(double noundef %0, double noundef %1) local_unnamed_addr #11 {
  %3 = fcmp olt double %0, %1
  %4 = fcmp uno double %1, 0.000000e+00
  %5 = or i1 %3, %4
  %6 = select i1 %5, double %0, double %1
  ret double %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @fminf(float noundef %0, float noundef %1) local_unnamed_addr #11 {
  %3 = fcmp olt float %0, %1
  %4 = fcmp uno float %1, 0.000000e+00
  %5 = or i1 %3, %4
  %6 = select i1 %5, float %0, float %1
  ret float %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @fmax(double noundef %0, double noundef %1) local_unnamed_addr #11 {
  %3 = fcmp ogt double %0, %1
  %4 = fcmp uno double %1, 0.000000e+00
  %5 = or i1 %3, %4
  %6 = select i1 %5, double %0, double %1
  ret double %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @fmaxf(float noundef %0, float noundef %1) local_unnamed_addr #11 {
  %3 = fcmp ogt float %0, %1
  %4 = fcmp uno float %1, 0.000000e+00
  %5 = or i1 %3, %4
  %6 = select i1 %5, float %0, float %1
  ret float %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @fdim(double noundef %0, double noundef %1) local_unnamed_addr #11 {
  %3 = fcmp ole double %0, %1
  %4 = fsub double %0, %1
  %5 = select i1 %3, double 0.000000e+00, double %4
  ret double %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @fdimf(float noundef %0, float noundef %1) local_unnamed_addr #11 {
  %3 = fcmp ole float %0, %1
  %4 = fsub float %0, %1
  %5 = select i1 %3, float 0.000000e+00, float %4
  ret float %5
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @ldexp(double noundef %0, i32 noundef %1) local_unnamed_addr #9 {
  %3 = sext i32 %1 to i64
  %4 = bitcast double %0 to i64
  %5 = lshr i64 %4, 52
  %6 = trunc i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %4, 4503599627370494
  %9 = icmp eq i32 %7, 0
  %10 = select i1 %9, i64 0, i64 4503599627370496
  %11 = or i64 %8, %10
  %12 = or i64 %11, 1
  %13 = tail call i64 @llvm.ctlz.i64(i64 %12, i1 true) #20, !range !30
  %14 = trunc i64 %13 to i32
  %15 = zext i1 %9 to i32
  %16 = add nsw i32 %7, -1012
  %17 = add nsw i32 %16, %15
  %18 = sub nsw i32 %17, %14
  %19 = sext i32 %18 to i64
  %20 = add nsw i64 %19, %3
  %21 = icmp slt i64 %20, 1100
  %22 = select i1 %21, i64 %20, i64 1100
  %23 = icmp sgt i64 %22, -1100
  %24 = select i1 %23, i64 %22, i64 -1100
  %25 = trunc i64 %24 to i32
  %26 = ashr i32 %25, 1
  %27 = and i64 %4, 9223372036854775807
  %28 = icmp ne i64 %27, 0
  %29 = and i64 %4, 9218868437227405312
  %30 = icmp ne i64 %29, 9218868437227405312
  %31 = and i1 %28, %30
  br i1 %31, label %32, label %54

32:                                               ; preds = %2
  %33 = add nsw i32 %26, 1023
  %34 = zext i32 %33 to i64
  %35 = shl nuw nsw i64 %34, 52
  %36 = bitcast i64 %35 to double
  %37 = add nuw nsw i64 %13, 4294967285
  %38 = and i64 %37, 4294967295
  %39 = shl i64 %4, %38
  %40 = and i64 %39, 4503599627370495
  %41 = or i64 %40, 4607182418800017408
  %42 = bitcast i64 %41 to double
  %43 = fmul double %42, %36
  %44 = add nsw i32 %25, 1023
  %45 = sub nsw i32 %44, %26
  %46 = zext i32 %45 to i64
  %47 = shl i64 %46, 52
  %48 = bitcast i64 %47 to double
  %49 = fmul double %43, %48
  %50 = bitcast double %49 to i64
  %51 = and i64 %4, -9223372036854775808
  %52 = xor i64 %51, %50
  %53 = bitcast i64 %52 to double
  br label %54

54:                                               ; preds = %2, %32
  %55 = phi double [ %53, %32 ], [ %0, %2 ]
  ret double %55
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @ldexpf(float noundef %0, i32 noundef %1) local_unnamed_addr #9 {
  %3 = fpext float %0 to double
  %4 = sext i32 %1 to i64
  %5 = bitcast double %3 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = and i64 %5, 4503599627370494
  %10 = icmp eq i32 %8, 0
  %11 = select i1 %10, i64 0, i64 4503599627370496
  %12 = or i64 %9, %11
  %13 = or i64 %12, 1
  %14 = tail call i64 @llvm.ctlz.i64(i64 %13, i1 true) #20, !range !30
  %15 = trunc i64 %14 to i32
  %16 = zext i1 %10 to i32
  %17 = add nsw i32 %8, -1012
  %18 = add nsw i32 %17, %16
  %19 = sub nsw i32 %18, %15
  %20 = sext i32 %19 to i64
  %21 = add nsw i64 %20, %4
  %22 = icmp slt i64 %21, 1100
  %23 = select i1 %22, i64 %21, i64 1100
  %24 = icmp sgt i64 %23, -1100
  %25 = select i1 %24, i64 %23, i64 -1100
  %26 = trunc i64 %25 to i32
  %27 = ashr i32 %26, 1
  %28 = and i64 %5, 9223372036854775807
  %29 = icmp ne i64 %28, 0
  %30 = and i64 %5, 9218868437227405312
  %31 = icmp ne i64 %30, 9218868437227405312
  %32 = and i1 %29, %31
  br i1 %32, label %33, label %55

33:                                               ; preds = %2
  %34 = add nsw i32 %27, 1023
  %35 = zext i32 %34 to i64
  %36 = shl nuw nsw i64 %35, 52
  %37 = bitcast i64 %36 to double
  %38 = add nuw nsw i64 %14, 4294967285
  %39 = and i64 %38, 4294967295
  %40 = shl i64 %5, %39
  %41 = and i64 %40, 4503599627370495
  %42 = or i64 %41, 4607182418800017408
  %43 = bitcast i64 %42 to double
  %44 = fmul double %43, %37
  %45 = add nsw i32 %26, 1023
  %46 = sub nsw i32 %45, %27
  %47 = zext i32 %46 to i64
  %48 = shl i64 %47, 52
  %49 = bitcast i64 %48 to double
  %50 = fmul double %44, %49
  %51 = bitcast double %50 to i64
  %52 = and i64 %5, -9223372036854775808
  %53 = xor i64 %52, %51
  %54 = bitcast i64 %53 to double
  br label %55

55:                                               ; preds = %2, %33
  %56 = phi double [ %54, %33 ], [ %3, %2 ]
  %57 = fptrunc double %56 to float
  ret float %57
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @scalbn(double noundef %0, i32 noundef %1) local_unnamed_addr #9 {
  %3 = sext i32 %1 to i64
  %4 = bitcast double %0 to i64
  %5 = lshr i64 %4, 52
  %6 = trunc i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %4, 4503599627370494
  %9 = icmp eq i32 %7, 0
  %10 = select i1 %9, i64 0, i64 4503599627370496
  %11 = or i64 %8, %10
  %12 = or i64 %11, 1
  %13 = tail call i64 @llvm.ctlz.i64(i64 %12, i1 true) #20, !range !30
  %14 = trunc i64 %13 to i32
  %15 = zext i1 %9 to i32
  %16 = add nsw i32 %7, -1012
  %17 = add nsw i32 %16, %15
  %18 = sub nsw i32 %17, %14
  %19 = sext i32 %18 to i64
  %20 = add nsw i64 %19, %3
  %21 = icmp slt i64 %20, 1100
  %22 = select i1 %21, i64 %20, i64 1100
  %23 = icmp sgt i64 %22, -1100
  %24 = select i1 %23, i64 %22, i64 -1100
  %25 = trunc i64 %24 to i32
  %26 = ashr i32 %25, 1
  %27 = and i64 %4, 9223372036854775807
  %28 = icmp ne i64 %27, 0
  %29 = and i64 %4, 9218868437227405312
  %30 = icmp ne i64 %29, 9218868437227405312
  %31 = and i1 %28, %30
  br i1 %31, label %32, label %54

32:                                               ; preds = %2
  %33 = add nsw i32 %26, 1023
  %34 = zext i32 %33 to i64
  %35 = shl nuw nsw i64 %34, 52
  %36 = bitcast i64 %35 to double
  %37 = add nuw nsw i64 %13, 4294967285
  %38 = and i64 %37, 4294967295
  %39 = shl i64 %4, %38
  %40 = and i64 %39, 4503599627370495
  %41 = or i64 %40, 4607182418800017408
  %42 = bitcast i64 %41 to double
  %43 = fmul double %42, %36
  %44 = add nsw i32 %25, 1023
  %45 = sub nsw i32 %44, %26
  %46 = zext i32 %45 to i64
  %47 = shl i64 %46, 52
  %48 = bitcast i64 %47 to double
  %49 = fmul double %43, %48
  %50 = bitcast double %49 to i64
  %51 = and i64 %4, -9223372036854775808
  %52 = xor i64 %51, %50
  %53 = bitcast i64 %52 to double
  br label %54

54:                                               ; preds = %2, %32
  %55 = phi double [ %53, %32 ], [ %0, %2 ]
  ret double %55
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @scalbnf(float noundef %0, i32 noundef %1) local_unnamed_addr #9 {
  %3 = fpext float %0 to double
  %4 = sext i32 %1 to i64
  %5 = bitcast double %3 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = and i64 %5, 4503599627370494
  %10 = icmp eq i32 %8, 0
  %11 = select i1 %10, i64 0, i64 4503599627370496
  %12 = or i64 %9, %11
  %13 = or i64 %12, 1
  %14 = tail call i64 @llvm.ctlz.i64(i64 %13, i1 true) #20, !range !30
  %15 = trunc i64 %14 to i32
  %16 = zext i1 %10 to i32
  %17 = add nsw i32 %8, -1012
  %18 = add nsw i32 %17, %16
  %19 = sub nsw i32 %18, %15
  %20 = sext i32 %19 to i64
  %21 = add nsw i64 %20, %4
  %22 = icmp slt i64 %21, 1100
  %23 = select i1 %22, i64 %21, i64 1100
  %24 = icmp sgt i64 %23, -1100
  %25 = select i1 %24, i64 %23, i64 -1100
  %26 = trunc i64 %25 to i32
  %27 = ashr i32 %26, 1
  %28 = and i64 %5, 9223372036854775807
  %29 = icmp ne i64 %28, 0
  %30 = and i64 %5, 9218868437227405312
  %31 = icmp ne i64 %30, 9218868437227405312
  %32 = and i1 %29, %31
  br i1 %32, label %33, label %55

33:                                               ; preds = %2
  %34 = add nsw i32 %27, 1023
  %35 = zext i32 %34 to i64
  %36 = shl nuw nsw i64 %35, 52
  %37 = bitcast i64 %36 to double
  %38 = add nuw nsw i64 %14, 4294967285
  %39 = and i64 %38, 4294967295
  %40 = shl i64 %5, %39
  %41 = and i64 %40, 4503599627370495
  %42 = or i64 %41, 4607182418800017408
  %43 = bitcast i64 %42 to double
  %44 = fmul double %43, %37
  %45 = add nsw i32 %26, 1023
  %46 = sub nsw i32 %45, %27
  %47 = zext i32 %46 to i64
  %48 = shl i64 %47, 52
  %49 = bitcast i64 %48 to double
  %50 = fmul double %44, %49
  %51 = bitcast double %50 to i64
  %52 = and i64 %5, -9223372036854775808
  %53 = xor i64 %52, %51
  %54 = bitcast i64 %53 to double
  br label %55

55:                                               ; preds = %2, %33
  %56 = phi double [ %54, %33 ], [ %3, %2 ]
  %57 = fptrunc double %56 to float
  ret float %57
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local double @frexp(double noundef %0, i32* nocapture noundef writeonly %1) local_unnamed_addr #6 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = and i64 %3, 4503599627370494
  %8 = icmp eq i32 %6, 0
  %9 = select i1 %8, i64 0, i64 4503599627370496
  %10 = or i64 %7, %9
  %11 = or i64 %10, 1
  %12 = tail call i64 @llvm.ctlz.i64(i64 %11, i1 true) #20, !range !30
  %13 = and i64 %3, 9223372036854775807
  %14 = icmp eq i64 %13, 0
  %15 = and i64 %3, 9218868437227405312
  %16 = icmp eq i64 %15, 9218868437227405312
  %17 = or i1 %14, %16
  br i1 %17, label %18, label %19

18:                                               ; preds = %2
  store i32 0, i32* %1, align 4
  br label %33

19:                                               ; preds = %2
  %20 = add nuw nsw i64 %12, 4294967285
  %21 = and i64 %20, 4294967295
  %22 = shl i64 %3, %21
  %23 = zext i1 %8 to i32
  %24 = trunc i64 %12 to i32
  %25 = add nsw i32 %6, -1011
  %26 = add nsw i32 %25, %23
  %27 = sub nsw i32 %26, %24
  store i32 %27, i32* %1, align 4
  %28 = and i64 %22, 4503599627370495
  %29 = and i64 %3, -9223372036854775808
  %30 = or i64 %29, %28
  %31 = or i64 %30, 4602678819172646912
  %32 = bitcast i64 %31 to double
  br label %33

33:                                               ; preds = %18, %19
  %34 = phi double [ %32, %19 ], [ %0, %18 ]
  ret double %34
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local float @frexpf(float noundef %0, i32* nocapture noundef writeonly %1) local_unnamed_addr #6 {
  %3 = fpext float %0 to double
  %4 = bitcast double %3 to i64
  %5 = lshr i64 %4, 52
  %6 = trunc i64 %5 to i32
  %7 = and i32 %6, 2047
  %8 = and i64 %4, 4503599627370494
  %9 = icmp eq i32 %7, 0
  %10 = select i1 %9, i64 0, i64 4503599627370496
  %11 = or i64 %8, %10
  %12 = or i64 %11, 1
  %13 = tail call i64 @llvm.ctlz.i64(i64 %12, i1 true) #20, !range !30
  %14 = and i64 %4, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  %16 = and i64 %4, 9218868437227405312
  %17 = icmp eq i64 %16, 9218868437227405312
  %18 = or i1 %15, %17
  br i1 %18, label %19, label %20

19:                                               ; preds = %2
  store i32 0, i32* %1, align 4
  br label %34

20:                                               ; preds = %2
  %21 = add nuw nsw i64 %13, 4294967285
  %22 = and i64 %21, 4294967295
  %23 = shl i64 %4, %22
  %24 = zext i1 %9 to i32
  %25 = trunc i64 %13 to i32
  %26 = add nsw i32 %7, -1011
  %27 = add nsw i32 %26, %24
  %28 = sub nsw i32 %27, %25
  store i32 %28, i32* %1, align 4
  %29 = and i64 %23, 4503599627370495
  %30 = and i64 %4, -9223372036854775808
  %31 = or i64 %30, %29
  %32 = or i64 %31, 4602678819172646912
  %33 = bitcast i64 %32 to double
  br label %34

34:                                               ; preds = %19, %20
  %35 = phi double [ %33, %20 ], [ %3, %19 ]
  %36 = fptrunc double %35 to float
  ret float %36
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local double @modf(double noundef %0, double* nocapture noundef writeonly %1) local_unnamed_addr #6 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, -9223372036854775808
  %5 = and i64 %3, 9223372036854775807
  %6 = icmp ult i64 %5, 4607182418800017408
  br i1 %6, label %17, label %7

7:                                                ; preds = %2
  %8 = lshr i64 %5, 52
  %9 = trunc i64 %8 to i32
  %10 = add nsw i32 %9, -1023
  %11 = icmp ult i32 %10, 52
  br i1 %11, label %12, label %17

12:                                               ; preds = %7
  %13 = zext i32 %10 to i64
  %14 = lshr i64 4503599627370496, %13
  %15 = sub nsw i64 0, %14
  %16 = and i64 %15, %3
  br label %17

17:                                               ; preds = %2, %7, %12
  %18 = phi i64 [ %16, %12 ], [ %3, %7 ], [ %4, %2 ]
  %19 = bitcast i64 %18 to double
  %20 = bitcast double* %1 to i64*
  store i64 %18, i64* %20, align 8
  %21 = fcmp oeq double %19, %0
  %22 = fsub double %0, %19
  %23 = select i1 %21, double 0.000000e+00, double %22
  %24 = tail call double @llvm.copysign.f64(double %23, double %0)
  ret double %24
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn writeonly
define dso_local float @modff(float noundef %0, float* nocapture noundef writeonly %1) local_unnamed_addr #6 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = and i64 %4, 2147483648
  %6 = and i64 %4, 2147483647
  %7 = icmp ult i64 %6, 1065353216
  br i1 %7, label %18, label %8

8:                                                ; preds = %2
  %9 = lshr i64 %6, 23
  %10 = trunc i64 %9 to i32
  %11 = icmp ult i32 %10, 150
  br i1 %11, label %12, label %18

12:                                               ; preds = %8
  %13 = add nuw nsw i64 %9, 4294967169
  %14 = and i64 %13, 4294967295
  %15 = lshr i64 8388608, %14
  %16 = sub nsw i64 0, %15
  %17 = and i64 %16, %4
  br label %18

18:                                               ; preds = %2, %8, %12
  %19 = phi i64 [ %17, %12 ], [ %4, %8 ], [ %5, %2 ]
  %20 = trunc i64 %19 to i32
  %21 = bitcast i32 %20 to float
  %22 = bitcast float* %1 to i32*
  store i32 %20, i32* %22, align 4
  %23 = fcmp oeq float %21, %0
  %24 = fsub float %0, %21
  %25 = select i1 %23, float 0.000000e+00, float %24
  %26 = tail call float @llvm.copysign.f32(float %25, float %0)
  ret float %26
}

; Function Attrs: nofree nosync nounwind readnone
define dso_local double @fmod(double noundef %0, double noundef %1) local_unnamed_addr #14 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 9218868437227405312
  br i1 %5, label %84, label %6

6:                                                ; preds = %2
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp ugt i64 %8, 9218868437227405312
  br i1 %9, label %84, label %10

10:                                               ; preds = %6
  %11 = and i64 %3, 9218868437227405312
  %12 = icmp eq i64 %11, 9218868437227405312
  %13 = icmp eq i64 %8, 0
  %14 = or i1 %12, %13
  br i1 %14, label %84, label %15

15:                                               ; preds = %10
  %16 = icmp ult i64 %4, %8
  br i1 %16, label %84, label %17

17:                                               ; preds = %15
  %18 = lshr i64 %3, 52
  %19 = trunc i64 %18 to i32
  %20 = and i32 %19, 2047
  %21 = and i64 %3, 4503599627370495
  %22 = icmp eq i32 %20, 0
  %23 = select i1 %22, i64 0, i64 4503599627370496
  %24 = or i64 %23, %21
  %25 = or i64 %24, 1
  %26 = tail call i64 @llvm.ctlz.i64(i64 %25, i1 true) #20, !range !30
  %27 = trunc i64 %26 to i32
  %28 = add nuw nsw i64 %26, 4294967285
  %29 = and i64 %28, 4294967295
  %30 = shl i64 %24, %29
  %31 = zext i1 %22 to i32
  %32 = lshr i64 %7, 52
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 2047
  %35 = and i64 %7, 4503599627370495
  %36 = icmp eq i32 %34, 0
  %37 = select i1 %36, i64 0, i64 4503599627370496
  %38 = or i64 %37, %35
  %39 = or i64 %38, 1
  %40 = tail call i64 @llvm.ctlz.i64(i64 %39, i1 true) #20, !range !30
  %41 = trunc i64 %40 to i32
  %42 = add nuw nsw i64 %40, 4294967285
  %43 = and i64 %42, 4294967295
  %44 = shl i64 %38, %43
  %45 = zext i1 %36 to i32
  %46 = sub nsw i32 11, %41
  %47 = add nsw i32 %34, -1023
  %48 = add nsw i32 %47, %45
  %49 = add nsw i32 %48, %46
  %50 = add nsw i32 %20, -1012
  %51 = add nsw i32 %50, %31
  %52 = add nsw i32 %49, %27
  %53 = sub nsw i32 %51, %52
  %54 = icmp sgt i32 %53, -1
  br i1 %54, label %75, label %55

55:                                               ; preds = %75, %17
  %56 = phi i64 [ %30, %17 ], [ %81, %75 ]
  %57 = sitofp i64 %56 to double
  %58 = add nsw i32 %49, -53
  %59 = ashr i32 %58, 1
  %60 = add nsw i32 %59, 1023
  %61 = zext i32 %60 to i64
  %62 = shl i64 %61, 52
  %63 = bitcast i64 %62 to double
  %64 = fmul double %63, %57
  %65 = add nsw i32 %49, 970
  %66 = sub nsw i32 %65, %59
  %67 = zext i32 %66 to i64
  %68 = shl i64 %67, 52
  %69 = bitcast i64 %68 to double
  %70 = fmul double %64, %69
  %71 = bitcast double %70 to i64
  %72 = and i64 %3, -9223372036854775808
  %73 = xor i64 %72, %71
  %74 = bitcast i64 %73 to double
  br label %84

75:                                               ; preds = %17, %75
  %76 = phi i32 [ %82, %75 ], [ %53, %17 ]
  %77 = phi i64 [ %81, %75 ], [ %30, %17 ]
  %78 = icmp ult i64 %77, %44
  %79 = select i1 %78, i64 0, i64 %44
  %80 = sub i64 %77, %79
  %81 = shl i64 %80, 1
  %82 = add nsw i32 %76, -1
  %83 = icmp eq i32 %76, 0
  br i1 %83, label %55, label %75, !llvm.loop !31

84:                                               ; preds = %2, %6, %10, %15, %55
  %85 = phi double [ %74, %55 ], [ 0xFFF8000000000000, %10 ], [ %0, %15 ], [ %1, %6 ], [ %0, %2 ]
  ret double %85
}

; Function Attrs: nofree nosync nounwind readnone
define dso_local float @fmodf(float noundef %0, float noundef %1) local_unnamed_addr #14 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = bitcast double %3 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = icmp ugt i64 %6, 9218868437227405312
  br i1 %7, label %86, label %8

8:                                                ; preds = %2
  %9 = bitcast double %4 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = icmp ugt i64 %10, 9218868437227405312
  br i1 %11, label %86, label %12

12:                                               ; preds = %8
  %13 = and i64 %5, 9218868437227405312
  %14 = icmp eq i64 %13, 9218868437227405312
  %15 = icmp eq i64 %10, 0
  %16 = or i1 %14, %15
  br i1 %16, label %86, label %17

17:                                               ; preds = %12
  %18 = icmp ult i64 %6, %10
  br i1 %18, label %86, label %19

19:                                               ; preds = %17
  %20 = lshr i64 %5, 52
  %21 = trunc i64 %20 to i32
  %22 = and i32 %21, 2047
  %23 = and i64 %5, 4503599627370495
  %24 = icmp eq i32 %22, 0
  %25 = select i1 %24, i64 0, i64 4503599627370496
  %26 = or i64 %25, %23
  %27 = or i64 %26, 1
  %28 = tail call i64 @llvm.ctlz.i64(i64 %27, i1 true) #20, !range !30
  %29 = trunc i64 %28 to i32
  %30 = add nuw nsw i64 %28, 4294967285
  %31 = and i64 %30, 4294967295
  %32 = shl i64 %26, %31
  %33 = zext i1 %24 to i32
  %34 = lshr i64 %9, 52
  %35 = trunc i64 %34 to i32
  %36 = and i32 %35, 2047
  %37 = and i64 %9, 4503599627370495
  %38 = icmp eq i32 %36, 0
  %39 = select i1 %38, i64 0, i64 4503599627370496
  %40 = or i64 %39, %37
  %41 = or i64 %40, 1
  %42 = tail call i64 @llvm.ctlz.i64(i64 %41, i1 true) #20, !range !30
  %43 = trunc i64 %42 to i32
  %44 = add nuw nsw i64 %42, 4294967285
  %45 = and i64 %44, 4294967295
  %46 = shl i64 %40, %45
  %47 = zext i1 %38 to i32
  %48 = sub nsw i32 11, %43
  %49 = add nsw i32 %36, -1023
  %50 = add nsw i32 %49, %47
  %51 = add nsw i32 %50, %48
  %52 = add nsw i32 %22, -1012
  %53 = add nsw i32 %52, %33
  %54 = add nsw i32 %51, %29
  %55 = sub nsw i32 %53, %54
  %56 = icmp sgt i32 %55, -1
  br i1 %56, label %77, label %57

57:                                               ; preds = %77, %19
  %58 = phi i64 [ %32, %19 ], [ %83, %77 ]
  %59 = sitofp i64 %58 to double
  %60 = add nsw i32 %51, -53
  %61 = ashr i32 %60, 1
  %62 = add nsw i32 %61, 1023
  %63 = zext i32 %62 to i64
  %64 = shl i64 %63, 52
  %65 = bitcast i64 %64 to double
  %66 = fmul double %65, %59
  %67 = add nsw i32 %51, 970
  %68 = sub nsw i32 %67, %61
  %69 = zext i32 %68 to i64
  %70 = shl i64 %69, 52
  %71 = bitcast i64 %70 to double
  %72 = fmul double %66, %71
  %73 = bitcast double %72 to i64
  %74 = and i64 %5, -9223372036854775808
  %75 = xor i64 %74, %73
  %76 = bitcast i64 %75 to double
  br label %86

77:                                               ; preds = %19, %77
  %78 = phi i32 [ %84, %77 ], [ %55, %19 ]
  %79 = phi i64 [ %83, %77 ], [ %32, %19 ]
  %80 = icmp ult i64 %79, %46
  %81 = select i1 %80, i64 0, i64 %46
  %82 = sub i64 %79, %81
  %83 = shl i64 %82, 1
  %84 = add nsw i32 %78, -1
  %85 = icmp eq i32 %78, 0
  br i1 %85, label %57, label %77, !llvm.loop !31

86:                                               ; preds = %2, %8, %12, %17, %57
  %87 = phi double [ %76, %57 ], [ 0xFFF8000000000000, %12 ], [ %3, %17 ], [ %4, %8 ], [ %3, %2 ]
  %88 = fptrunc double %87 to float
  ret float %88
}

; Function Attrs: nofree nosync nounwind readnone
define dso_local double @remainder(double noundef %0, double noundef %1) local_unnamed_addr #14 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = bitcast double %0 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast i64 %7 to double
  %9 = fmul double %5, 2.000000e+00
  %10 = icmp ugt i64 %7, 9218868437227405312
  br i1 %10, label %84, label %11

11:                                               ; preds = %2
  %12 = bitcast double %9 to i64
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp ugt i64 %13, 9218868437227405312
  br i1 %14, label %84, label %15

15:                                               ; preds = %11
  %16 = and i64 %6, 9218868437227405312
  %17 = icmp eq i64 %16, 9218868437227405312
  %18 = icmp eq i64 %13, 0
  %19 = or i1 %17, %18
  br i1 %19, label %84, label %20

20:                                               ; preds = %15
  %21 = icmp ult i64 %7, %13
  br i1 %21, label %84, label %22

22:                                               ; preds = %20
  %23 = lshr i64 %7, 52
  %24 = trunc i64 %23 to i32
  %25 = and i64 %6, 4503599627370495
  %26 = icmp eq i32 %24, 0
  %27 = select i1 %26, i64 0, i64 4503599627370496
  %28 = or i64 %27, %25
  %29 = or i64 %28, 1
  %30 = tail call i64 @llvm.ctlz.i64(i64 %29, i1 true) #20, !range !30
  %31 = trunc i64 %30 to i32
  %32 = add nuw nsw i64 %30, 4294967285
  %33 = and i64 %32, 4294967295
  %34 = shl i64 %28, %33
  %35 = zext i1 %26 to i32
  %36 = lshr i64 %12, 52
  %37 = trunc i64 %36 to i32
  %38 = and i32 %37, 2047
  %39 = and i64 %12, 4503599627370495
  %40 = icmp eq i32 %38, 0
  %41 = select i1 %40, i64 0, i64 4503599627370496
  %42 = or i64 %41, %39
  %43 = or i64 %42, 1
  %44 = tail call i64 @llvm.ctlz.i64(i64 %43, i1 true) #20, !range !30
  %45 = trunc i64 %44 to i32
  %46 = add nuw nsw i64 %44, 4294967285
  %47 = and i64 %46, 4294967295
  %48 = shl i64 %42, %47
  %49 = zext i1 %40 to i32
  %50 = sub nsw i32 11, %45
  %51 = add nsw i32 %38, -1023
  %52 = add nsw i32 %51, %49
  %53 = add nsw i32 %52, %50
  %54 = add nsw i32 %24, -1012
  %55 = add nsw i32 %54, %35
  %56 = add nsw i32 %53, %31
  %57 = sub nsw i32 %55, %56
  %58 = icmp sgt i32 %57, -1
  br i1 %58, label %75, label %59

59:                                               ; preds = %75, %22
  %60 = phi i64 [ %34, %22 ], [ %81, %75 ]
  %61 = sitofp i64 %60 to double
  %62 = add nsw i32 %53, -53
  %63 = ashr i32 %62, 1
  %64 = add nsw i32 %63, 1023
  %65 = zext i32 %64 to i64
  %66 = shl i64 %65, 52
  %67 = bitcast i64 %66 to double
  %68 = fmul double %67, %61
  %69 = add nsw i32 %53, 970
  %70 = sub nsw i32 %69, %63
  %71 = zext i32 %70 to i64
  %72 = shl i64 %71, 52
  %73 = bitcast i64 %72 to double
  %74 = fmul double %68, %73
  br label %84

75:                                               ; preds = %22, %75
  %76 = phi i32 [ %82, %75 ], [ %57, %22 ]
  %77 = phi i64 [ %81, %75 ], [ %34, %22 ]
  %78 = icmp ult i64 %77, %48
  %79 = select i1 %78, i64 0, i64 %48
  %80 = sub i64 %77, %79
  %81 = shl i64 %80, 1
  %82 = add nsw i32 %76, -1
  %83 = icmp eq i32 %76, 0
  br i1 %83, label %59, label %75, !llvm.loop !31

84:                                               ; preds = %59, %20, %15, %11, %2
  %85 = phi double [ %74, %59 ], [ 0xFFF8000000000000, %15 ], [ %8, %20 ], [ %9, %11 ], [ %8, %2 ]
  %86 = bitcast double %85 to i64
  %87 = and i64 %86, 9223372036854775807
  %88 = icmp ugt i64 %87, 9218868437227405312
  br i1 %88, label %107, label %89

89:                                               ; preds = %84
  %90 = icmp ult i64 %87, %4
  %91 = select i1 %90, double 0.000000e+00, double %5
  %92 = fsub double %85, %91
  %93 = fmul double %92, 2.000000e+00
  %94 = fcmp ogt double %93, %5
  br i1 %94, label %99, label %95

95:                                               ; preds = %89
  %96 = xor i1 %90, true
  %97 = fcmp oeq double %93, %5
  %98 = select i1 %96, i1 %97, i1 false
  br i1 %98, label %99, label %101

99:                                               ; preds = %95, %89
  %100 = fsub double %92, %5
  br label %101

101:                                              ; preds = %99, %95
  %102 = phi double [ %100, %99 ], [ %92, %95 ]
  %103 = bitcast double %102 to i64
  %104 = and i64 %6, -9223372036854775808
  %105 = xor i64 %104, %103
  %106 = bitcast i64 %105 to double
  br label %107

107:                                              ; preds = %84, %101
  %108 = phi double [ %106, %101 ], [ %85, %84 ]
  ret double %108
}

; Function Attrs: nofree nosync nounwind readnone
define dso_local float @remainderf(float noundef %0, float noundef %1) local_unnamed_addr #14 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = bitcast double %4 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = bitcast i64 %6 to double
  %8 = bitcast double %3 to i64
  %9 = and i64 %8, 9223372036854775807
  %10 = bitcast i64 %9 to double
  %11 = fmul double %7, 2.000000e+00
  %12 = icmp ugt i64 %9, 9218868437227405312
  br i1 %12, label %86, label %13

13:                                               ; preds = %2
  %14 = bitcast double %11 to i64
  %15 = and i64 %14, 9223372036854775807
  %16 = icmp ugt i64 %15, 9218868437227405312
  br i1 %16, label %86, label %17

17:                                               ; preds = %13
  %18 = and i64 %8, 9218868437227405312
  %19 = icmp eq i64 %18, 9218868437227405312
  %20 = icmp eq i64 %15, 0
  %21 = or i1 %19, %20
  br i1 %21, label %86, label %22

22:                                               ; preds = %17
  %23 = icmp ult i64 %9, %15
  br i1 %23, label %86, label %24

24:                                               ; preds = %22
  %25 = lshr i64 %9, 52
  %26 = trunc i64 %25 to i32
  %27 = and i64 %8, 4503599627370495
  %28 = icmp eq i32 %26, 0
  %29 = select i1 %28, i64 0, i64 4503599627370496
  %30 = or i64 %29, %27
  %31 = or i64 %30, 1
  %32 = tail call i64 @llvm.ctlz.i64(i64 %31, i1 true) #20, !range !30
  %33 = trunc i64 %32 to i32
  %34 = add nuw nsw i64 %32, 4294967285
  %35 = and i64 %34, 4294967295
  %36 = shl i64 %30, %35
  %37 = zext i1 %28 to i32
  %38 = lshr i64 %14, 52
  %39 = trunc i64 %38 to i32
  %40 = and i32 %39, 2047
  %41 = and i64 %14, 4503599627370495
  %42 = icmp eq i32 %40, 0
  %43 = select i1 %42, i64 0, i64 4503599627370496
  %44 = or i64 %43, %41
  %45 = or i64 %44, 1
  %46 = tail call i64 @llvm.ctlz.i64(i64 %45, i1 true) #20, !range !30
  %47 = trunc i64 %46 to i32
  %48 = add nuw nsw i64 %46, 4294967285
  %49 = and i64 %48, 4294967295
  %50 = shl i64 %44, %49
  %51 = zext i1 %42 to i32
  %52 = sub nsw i32 11, %47
  %53 = add nsw i32 %40, -1023
  %54 = add nsw i32 %53, %51
  %55 = add nsw i32 %54, %52
  %56 = add nsw i32 %26, -1012
  %57 = add nsw i32 %56, %37
  %58 = add nsw i32 %55, %33
  %59 = sub nsw i32 %57, %58
  %60 = icmp sgt i32 %59, -1
  br i1 %60, label %77, label %61

61:                                               ; preds = %77, %24
  %62 = phi i64 [ %36, %24 ], [ %83, %77 ]
  %63 = sitofp i64 %62 to double
  %64 = add nsw i32 %55, -53
  %65 = ashr i32 %64, 1
  %66 = add nsw i32 %65, 1023
  %67 = zext i32 %66 to i64
  %68 = shl i64 %67, 52
  %69 = bitcast i64 %68 to double
  %70 = fmul double %69, %63
  %71 = add nsw i32 %55, 970
  %72 = sub nsw i32 %71, %65
  %73 = zext i32 %72 to i64
  %74 = shl i64 %73, 52
  %75 = bitcast i64 %74 to double
  %76 = fmul double %70, %75
  br label %86

77:                                               ; preds = %24, %77
  %78 = phi i32 [ %84, %77 ], [ %59, %24 ]
  %79 = phi i64 [ %83, %77 ], [ %36, %24 ]
  %80 = icmp ult i64 %79, %50
  %81 = select i1 %80, i64 0, i64 %50
  %82 = sub i64 %79, %81
  %83 = shl i64 %82, 1
  %84 = add nsw i32 %78, -1
  %85 = icmp eq i32 %78, 0
  br i1 %85, label %61, label %77, !llvm.loop !31

86:                                               ; preds = %61, %22, %17, %13, %2
  %87 = phi double [ %76, %61 ], [ 0xFFF8000000000000, %17 ], [ %10, %22 ], [ %11, %13 ], [ %10, %2 ]
  %88 = bitcast double %87 to i64
  %89 = and i64 %88, 9223372036854775807
  %90 = icmp ugt i64 %89, 9218868437227405312
  br i1 %90, label %109, label %91

91:                                               ; preds = %86
  %92 = icmp ult i64 %89, %6
  %93 = select i1 %92, double 0.000000e+00, double %7
  %94 = fsub double %87, %93
  %95 = fmul double %94, 2.000000e+00
  %96 = fcmp ogt double %95, %7
  br i1 %96, label %101, label %97

97:                                               ; preds = %91
  %98 = xor i1 %92, true
  %99 = fcmp oeq double %95, %7
  %100 = select i1 %98, i1 %99, i1 false
  br i1 %100, label %101, label %103

101:                                              ; preds = %97, %91
  %102 = fsub double %94, %7
  br label %103

103:                                              ; preds = %101, %97
  %104 = phi double [ %102, %101 ], [ %94, %97 ]
  %105 = bitcast double %104 to i64
  %106 = and i64 %8, -9223372036854775808
  %107 = xor i64 %106, %105
  %108 = bitcast i64 %107 to double
  br label %109

109:                                              ; preds = %86, %103
  %110 = phi double [ %108, %103 ], [ %87, %86 ]
  %111 = fptrunc double %110 to float
  ret float %111
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @fma(double noundef %0, double noundef %1, double noundef %2) local_unnamed_addr #9 {
  %4 = bitcast double %0 to i64
  %5 = and i64 %4, 9218868437227405312
  %6 = icmp ne i64 %5, 9218868437227405312
  %7 = and i64 %4, 9223372036854775807
  %8 = icmp ne i64 %7, 0
  %9 = and i1 %6, %8
  br i1 %9, label %10, label %17

10:                                               ; preds = %3
  %11 = bitcast double %1 to i64
  %12 = and i64 %11, 9218868437227405312
  %13 = icmp ne i64 %12, 9218868437227405312
  %14 = and i64 %11, 9223372036854775807
  %15 = icmp ne i64 %14, 0
  %16 = and i1 %13, %15
  br i1 %16, label %20, label %17

17:                                               ; preds = %10, %3
  %18 = fmul double %0, %1
  %19 = fadd double %18, %2
  br label %174

20:                                               ; preds = %10
  %21 = bitcast double %2 to i64
  %22 = and i64 %21, 9218868437227405312
  %23 = icmp ne i64 %22, 9218868437227405312
  %24 = and i64 %21, 9223372036854775807
  %25 = icmp ne i64 %24, 0
  %26 = and i1 %23, %25
  br i1 %26, label %31, label %27

27:                                               ; preds = %20
  %28 = icmp eq i64 %24, 0
  %29 = fmul double %0, %1
  %30 = select i1 %28, double %29, double %2
  br label %174

31:                                               ; preds = %20
  %32 = lshr i64 %4, 52
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 2047
  %35 = and i64 %4, 4503599627370495
  %36 = icmp eq i32 %34, 0
  %37 = select i1 %36, i64 0, i64 4503599627370496
  %38 = or i64 %37, %35
  %39 = or i64 %38, 1
  %40 = tail call i64 @llvm.ctlz.i64(i64 %39, i1 true) #20, !range !30
  %41 = trunc i64 %40 to i32
  %42 = add nuw nsw i64 %40, 4294967285
  %43 = and i64 %42, 4294967295
  %44 = shl i64 %38, %43
  %45 = zext i1 %36 to i32
  %46 = lshr i64 %11, 52
  %47 = trunc i64 %46 to i32
  %48 = and i32 %47, 2047
  %49 = and i64 %11, 4503599627370495
  %50 = icmp eq i32 %48, 0
  %51 = select i1 %50, i64 0, i64 4503599627370496
  %52 = or i64 %51, %49
  %53 = or i64 %52, 1
  %54 = tail call i64 @llvm.ctlz.i64(i64 %53, i1 true) #20, !range !30
  %55 = trunc i64 %54 to i32
  %56 = add nuw nsw i64 %54, 4294967285
  %57 = and i64 %56, 4294967295
  %58 = shl i64 %52, %57
  %59 = zext i1 %50 to i32
  %60 = lshr i64 %21, 52
  %61 = trunc i64 %60 to i32
  %62 = and i32 %61, 2047
  %63 = and i64 %21, 4503599627370495
  %64 = icmp eq i32 %62, 0
  %65 = select i1 %64, i64 0, i64 4503599627370496
  %66 = or i64 %65, %63
  %67 = or i64 %66, 1
  %68 = tail call i64 @llvm.ctlz.i64(i64 %67, i1 true) #20, !range !30
  %69 = trunc i64 %68 to i32
  %70 = add nuw nsw i64 %68, 4294967285
  %71 = and i64 %70, 4294967295
  %72 = shl i64 %66, %71
  %73 = zext i1 %64 to i32
  %74 = add nsw i32 %62, -1012
  %75 = add nsw i32 %74, %73
  %76 = sub nsw i32 %75, %69
  %77 = add nsw i32 %34, -2024
  %78 = add nsw i32 %77, %48
  %79 = add nsw i32 %78, %45
  %80 = add nsw i32 %79, %59
  %81 = add nuw nsw i32 %41, %55
  %82 = sub nsw i32 %80, %81
  %83 = icmp sgt i32 %82, %76
  %84 = select i1 %83, i32 %82, i32 %76
  %85 = zext i64 %44 to i128
  %86 = zext i64 %58 to i128
  %87 = shl nuw nsw i128 %85, 20
  %88 = mul i128 %87, %86
  %89 = sub nsw i32 %84, %82
  %90 = icmp slt i32 %89, 127
  %91 = select i1 %90, i32 %89, i32 127
  %92 = zext i32 %91 to i128
  %93 = lshr i128 %88, %92
  %94 = shl i128 %93, %92
  %95 = icmp ne i128 %94, %88
  %96 = zext i1 %95 to i128
  %97 = or i128 %93, %96
  %98 = sub nsw i32 %84, %76
  %99 = shl i64 %72, 8
  %100 = zext i64 %99 to i128
  %101 = shl nuw i128 %100, 64
  %102 = icmp slt i32 %98, 127
  %103 = select i1 %102, i32 %98, i32 127
  %104 = zext i32 %103 to i128
  %105 = lshr i128 %101, %104
  %106 = shl i128 %105, %104
  %107 = icmp ne i128 %106, %101
  %108 = zext i1 %107 to i128
  %109 = or i128 %105, %108
  %110 = xor i64 %11, %4
  %111 = icmp slt i64 %110, 0
  %112 = sub i128 0, %97
  %113 = select i1 %111, i128 %112, i128 %97
  %114 = icmp slt i64 %21, 0
  %115 = sub i128 0, %109
  %116 = select i1 %114, i128 %115, i128 %109
  %117 = add i128 %113, %116
  %118 = icmp slt i128 %117, 0
  %119 = sub i128 0, %117
  %120 = select i1 %118, i128 %119, i128 %117
  %121 = icmp ult i128 %120, 9223372036854775808
  br i1 %121, label %128, label %122

122:                                              ; preds = %31
  %123 = lshr i128 %120, 63
  %124 = trunc i128 %123 to i64
  %125 = tail call i64 @llvm.ctlz.i64(i64 %124, i1 true) #20, !range !2
  %126 = trunc i64 %125 to i32
  %127 = sub nuw nsw i32 64, %126
  br label %128

128:                                              ; preds = %31, %122
  %129 = phi i32 [ %127, %122 ], [ 0, %31 ]
  %130 = add nsw i32 %84, -124
  %131 = add nsw i32 %129, %130
  %132 = icmp slt i32 %131, -1076
  %133 = sub nsw i32 -952, %84
  %134 = select i1 %132, i32 %133, i32 %129
  %135 = zext i32 %134 to i128
  %136 = lshr i128 %120, %135
  %137 = shl i128 %136, %135
  %138 = icmp ne i128 %137, %120
  %139 = zext i1 %138 to i128
  %140 = or i128 %136, %139
  %141 = trunc i128 %140 to i64
  %142 = sub i64 0, %141
  %143 = select i1 %118, i64 %142, i64 %141
  %144 = add nsw i32 %134, %130
  %145 = tail call i64 @llvm.abs.i64(i64 %141, i1 false)
  %146 = icmp eq i32 %144, -1076
  %147 = icmp ult i64 %145, 36028797018963968
  %148 = select i1 %146, i1 %147, i1 false
  br i1 %148, label %149, label %155

149:                                              ; preds = %128
  %150 = add nuw nsw i64 %145, 1
  %151 = lshr i64 %145, 2
  %152 = and i64 %151, 1
  %153 = add nuw nsw i64 %150, %152
  %154 = and i64 %153, -4
  br label %155

155:                                              ; preds = %149, %128
  %156 = phi i64 [ %154, %149 ], [ %145, %128 ]
  %157 = sitofp i64 %156 to double
  %158 = ashr i32 %144, 1
  %159 = add nsw i32 %158, 1023
  %160 = zext i32 %159 to i64
  %161 = shl i64 %160, 52
  %162 = bitcast i64 %161 to double
  %163 = fmul double %162, %157
  %164 = add nsw i32 %144, 1023
  %165 = sub nsw i32 %164, %158
  %166 = zext i32 %165 to i64
  %167 = shl i64 %166, 52
  %168 = bitcast i64 %167 to double
  %169 = fmul double %163, %168
  %170 = bitcast double %169 to i64
  %171 = and i64 %143, -9223372036854775808
  %172 = xor i64 %171, %170
  %173 = bitcast i64 %172 to double
  br label %174

174:                                              ; preds = %155, %27, %17
  %175 = phi double [ %173, %155 ], [ %30, %27 ], [ %19, %17 ]
  ret double %175
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @fmaf(float noundef %0, float noundef %1, float noundef %2) local_unnamed_addr #11 {
  %4 = fpext float %0 to double
  %5 = fpext float %1 to double
  %6 = fmul double %4, %5
  %7 = fpext float %2 to double
  %8 = bitcast double %6 to i64
  %9 = and i64 %8, 9223372036854775807
  %10 = bitcast double %7 to i64
  %11 = and i64 %10, 9223372036854775807
  %12 = icmp ult i64 %9, %11
  %13 = select i1 %12, double %7, double %6
  %14 = select i1 %12, double %6, double %7
  %15 = fadd double %13, %14
  %16 = bitcast double %15 to i64
  %17 = and i64 %16, 9218868437227405312
  %18 = icmp eq i64 %17, 9218868437227405312
  br i1 %18, label %31, label %19

19:                                               ; preds = %3
  %20 = fsub double %13, %15
  %21 = fadd double %14, %20
  %22 = bitcast double %21 to i64
  %23 = and i64 %22, 9223372036854775807
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %31, label %25

25:                                               ; preds = %19
  %26 = xor i64 %22, %16
  %27 = ashr i64 %26, 63
  %28 = add i64 %27, %16
  %29 = or i64 %28, 1
  %30 = bitcast i64 %29 to double
  br label %31

31:                                               ; preds = %3, %19, %25
  %32 = phi double [ %30, %25 ], [ %15, %19 ], [ %15, %3 ]
  %33 = fptrunc double %32 to float
  ret float %33
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__isnan(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  %5 = zext i1 %4 to i32
  ret i32 %5
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__isnanf(float noundef %0) local_unnamed_addr #11 {
  %2 = fcmp uno float %0, 0.000000e+00
  %3 = zext i1 %2 to i32
  ret i32 %3
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__isinf(double noundef %0) local_unnamed_addr #11 {
  %2 = fcmp oeq double %0, 0x7FF0000000000000
  %3 = zext i1 %2 to i32
  %4 = fcmp oeq double %0, 0xFFF0000000000000
  %5 = sext i1 %4 to i32
  %6 = add nsw i32 %5, %3
  ret i32 %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__isinff(float noundef %0) local_unnamed_addr #11 {
  %2 = fcmp oeq float %0, 0x7FF0000000000000
  %3 = zext i1 %2 to i32
  %4 = fcmp oeq float %0, 0xFFF0000000000000
  %5 = sext i1 %4 to i32
  %6 = add nsw i32 %5, %3
  ret i32 %6
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__fpclassify(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %13, label %5

5:                                                ; preds = %1
  %6 = and i64 %2, 9218868437227405312
  %7 = icmp eq i64 %6, 9218868437227405312
  br i1 %7, label %13, label %8

8:                                                ; preds = %5
  %9 = icmp eq i64 %3, 0
  br i1 %9, label %13, label %10

10:                                               ; preds = %8
  %11 = icmp ult i64 %3, 4503599627370496
  %12 = select i1 %11, i32 3, i32 4
  br label %13

13:                                               ; preds = %5, %8, %10, %1
  %14 = phi i32 [ 0, %1 ], [ 1, %5 ], [ %12, %10 ], [ 2, %8 ]
  ret i32 %14
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local i32 @__fpclassifyf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 9218868437227405312
  br i1 %5, label %14, label %6

6:                                                ; preds = %1
  %7 = and i64 %3, 9218868437227405312
  %8 = icmp eq i64 %7, 9218868437227405312
  br i1 %8, label %14, label %9

9:                                                ; preds = %6
  %10 = icmp eq i64 %4, 0
  br i1 %10, label %14, label %11

11:                                               ; preds = %9
  %12 = icmp ult i64 %4, 4039728865751334912
  %13 = select i1 %12, i32 3, i32 4
  br label %14

14:                                               ; preds = %6, %9, %11, %1
  %15 = phi i32 [ 0, %1 ], [ 1, %6 ], [ %13, %11 ], [ 2, %9 ]
  ret i32 %15
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @exp(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %51, label %5

5:                                                ; preds = %1
  %6 = icmp ult i64 %3, 4652007308841189376
  %7 = and i64 %2, -9223372036854775808
  %8 = or i64 %7, 4652007308841189376
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %0, double %9
  %11 = fmul double %10, 0x40671547652B82FE
  %12 = fadd double %11, 0x4338000000000000
  %13 = fadd double %12, 0xC338000000000000
  %14 = bitcast double %12 to i64
  %15 = trunc i64 %14 to i32
  %16 = lshr i32 %15, 7
  %17 = and i64 %14, 127
  %18 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %17, i32 0
  %19 = load double, double* %18, align 16
  %20 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %17, i32 1
  %21 = load double, double* %20, align 8
  %22 = fmul double %13, 0x3F762E42FF000000
  %23 = fsub double %10, %22
  %24 = fmul double %13, 0x3D5718432A1B0E26
  %25 = fadd double %24, %23
  %26 = fmul double %25, %25
  %27 = fmul double %25, 0x3FC5555555555555
  %28 = fadd double %27, 5.000000e-01
  %29 = fmul double %25, 0x3F81111111111111
  %30 = fadd double %29, 0x3FA5555555555555
  %31 = fmul double %26, %30
  %32 = fadd double %28, %31
  %33 = fmul double %26, %32
  %34 = fadd double %25, %33
  %35 = fadd double %19, %21
  %36 = fmul double %34, %35
  %37 = fadd double %21, %36
  %38 = fadd double %19, %37
  %39 = ashr i32 %15, 8
  %40 = add nsw i32 %39, 1023
  %41 = zext i32 %40 to i64
  %42 = shl i64 %41, 52
  %43 = bitcast i64 %42 to double
  %44 = fmul double %38, %43
  %45 = add nuw nsw i32 %16, 1023
  %46 = sub nsw i32 %45, %39
  %47 = zext i32 %46 to i64
  %48 = shl i64 %47, 52
  %49 = bitcast i64 %48 to double
  %50 = fmul double %44, %49
  br label %51

51:                                               ; preds = %1, %5
  %52 = phi double [ %50, %5 ], [ %0, %1 ]
  ret double %52
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @exp2(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %60, label %5

5:                                                ; preds = %1
  %6 = icmp ult i64 %3, 4654311885213007872
  %7 = and i64 %2, -9223372036854775808
  %8 = or i64 %7, 4654311885213007872
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %0, double %9
  %11 = bitcast double %10 to i64
  %12 = and i64 %11, -134217728
  %13 = bitcast i64 %12 to double
  %14 = fmul double %13, 0x3FE62E42F8000000
  %15 = fsub double %10, %13
  %16 = fmul double %15, 0x3FE62E42F8000000
  %17 = fmul double %10, 0x3E4BE8E7BCD5E4F2
  %18 = fadd double %17, %16
  %19 = fmul double %14, 0x40671547652B82FE
  %20 = fadd double %19, 0x4338000000000000
  %21 = fadd double %20, 0xC338000000000000
  %22 = bitcast double %20 to i64
  %23 = trunc i64 %22 to i32
  %24 = lshr i32 %23, 7
  %25 = and i64 %22, 127
  %26 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %25, i32 0
  %27 = load double, double* %26, align 16
  %28 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %25, i32 1
  %29 = load double, double* %28, align 8
  %30 = fmul double %21, 0x3F762E42FF000000
  %31 = fsub double %14, %30
  %32 = fmul double %21, 0x3D5718432A1B0E26
  %33 = fadd double %18, %32
  %34 = fadd double %31, %33
  %35 = fmul double %34, %34
  %36 = fmul double %34, 0x3FC5555555555555
  %37 = fadd double %36, 5.000000e-01
  %38 = fmul double %34, 0x3F81111111111111
  %39 = fadd double %38, 0x3FA5555555555555
  %40 = fmul double %35, %39
  %41 = fadd double %37, %40
  %42 = fmul double %35, %41
  %43 = fadd double %34, %42
  %44 = fadd double %27, %29
  %45 = fmul double %43, %44
  %46 = fadd double %29, %45
  %47 = fadd double %27, %46
  %48 = ashr i32 %23, 8
  %49 = add nsw i32 %48, 1023
  %50 = zext i32 %49 to i64
  %51 = shl i64 %50, 52
  %52 = bitcast i64 %51 to double
  %53 = fmul double %47, %52
  %54 = add nuw nsw i32 %24, 1023
  %55 = sub nsw i32 %54, %48
  %56 = zext i32 %55 to i64
  %57 = shl i64 %56, 52
  %58 = bitcast i64 %57 to double
  %59 = fmul double %53, %58
  br label %60

60:                                               ; preds = %1, %5
  %61 = phi double [ %59, %5 ], [ %0, %1 ]
  ret double %61
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @exp10(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %60, label %5

5:                                                ; preds = %1
  %6 = icmp ult i64 %3, 4645744490609377280
  %7 = and i64 %2, -9223372036854775808
  %8 = or i64 %7, 4645744490609377280
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %0, double %9
  %11 = bitcast double %10 to i64
  %12 = and i64 %11, -134217728
  %13 = bitcast i64 %12 to double
  %14 = fmul double %13, 0x40026BB1B8000000
  %15 = fsub double %10, %13
  %16 = fmul double %15, 0x40026BB1B8000000
  %17 = fmul double %10, 0x3E5DAAA8AC16EA57
  %18 = fadd double %17, %16
  %19 = fmul double %14, 0x40671547652B82FE
  %20 = fadd double %19, 0x4338000000000000
  %21 = fadd double %20, 0xC338000000000000
  %22 = bitcast double %20 to i64
  %23 = trunc i64 %22 to i32
  %24 = lshr i32 %23, 7
  %25 = and i64 %22, 127
  %26 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %25, i32 0
  %27 = load double, double* %26, align 16
  %28 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %25, i32 1
  %29 = load double, double* %28, align 8
  %30 = fmul double %21, 0x3F762E42FF000000
  %31 = fsub double %14, %30
  %32 = fmul double %21, 0x3D5718432A1B0E26
  %33 = fadd double %18, %32
  %34 = fadd double %31, %33
  %35 = fmul double %34, %34
  %36 = fmul double %34, 0x3FC5555555555555
  %37 = fadd double %36, 5.000000e-01
  %38 = fmul double %34, 0x3F81111111111111
  %39 = fadd double %38, 0x3FA5555555555555
  %40 = fmul double %35, %39
  %41 = fadd double %37, %40
  %42 = fmul double %35, %41
  %43 = fadd double %34, %42
  %44 = fadd double %27, %29
  %45 = fmul double %43, %44
  %46 = fadd double %29, %45
  %47 = fadd double %27, %46
  %48 = ashr i32 %23, 8
  %49 = add nsw i32 %48, 1023
  %50 = zext i32 %49 to i64
  %51 = shl i64 %50, 52
  %52 = bitcast i64 %51 to double
  %53 = fmul double %47, %52
  %54 = add nuw nsw i32 %24, 1023
  %55 = sub nsw i32 %54, %48
  %56 = zext i32 %55 to i64
  %57 = shl i64 %56, 52
  %58 = bitcast i64 %57 to double
  %59 = fmul double %53, %58
  br label %60

60:                                               ; preds = %1, %5
  %61 = phi double [ %59, %5 ], [ %0, %1 ]
  ret double %61
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @expm1(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = icmp slt i64 %2, 0
  %4 = icmp ult i64 %2, 4652007308841189376
  %5 = and i64 %2, 9223090561878065152
  %6 = icmp ult i64 %5, 4636737291354636288
  %7 = select i1 %3, i64 4636737291354636288, i64 4652007308841189376
  %8 = select i1 %3, i1 %6, i1 %4
  %9 = and i64 %2, -9223372036854775808
  %10 = or i64 %7, %9
  %11 = bitcast i64 %10 to double
  %12 = select i1 %8, double %0, double %11
  %13 = fmul double %12, 0x40671547652B82FE
  %14 = fadd double %13, 0x4338000000000000
  %15 = fadd double %14, 0xC338000000000000
  %16 = bitcast double %14 to i64
  %17 = trunc i64 %16 to i32
  %18 = ashr i32 %17, 7
  %19 = and i64 %16, 127
  %20 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %19, i32 0
  %21 = load double, double* %20, align 16, !noalias !32
  %22 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %19, i32 1
  %23 = load double, double* %22, align 8, !noalias !32
  %24 = fmul double %15, 0x3F762E42FF000000
  %25 = fsub double %12, %24
  %26 = fmul double %15, 0x3D5718432A1B0E26
  %27 = fadd double %26, %25
  %28 = fmul double %27, %27
  %29 = icmp slt i32 %17, 25600
  %30 = sub nsw i32 1023, %18
  %31 = select i1 %29, i32 %30, i32 823
  %32 = zext i32 %31 to i64
  %33 = shl i64 %32, 52
  %34 = bitcast i64 %33 to double
  %35 = fneg double %34
  %36 = bitcast double %21 to i64
  %37 = and i64 %36, 9223372036854775807
  %38 = bitcast double %35 to i64
  %39 = and i64 %38, 9223372036854775807
  %40 = icmp ult i64 %37, %39
  %41 = select i1 %40, double %35, double %21
  %42 = select i1 %40, double %21, double %35
  %43 = fadd double %41, %42
  %44 = bitcast double %25 to i64
  %45 = and i64 %44, -134217728
  %46 = bitcast i64 %45 to double
  %47 = fmul double %21, %46
  %48 = fadd double %47, %43
  %49 = and i64 %2, 9223372036854775807
  %50 = add nsw i64 %49, -9218868437227405313
  %51 = icmp ult i64 %50, -4854880398305394689
  br i1 %51, label %90, label %52

52:                                               ; preds = %1
  %53 = fsub double %25, %46
  %54 = fadd double %26, %53
  %55 = fmul double %54, %21
  %56 = fadd double %27, 1.000000e+00
  %57 = fmul double %56, %23
  %58 = fadd double %55, %57
  %59 = fmul double %27, 0x3FC5555555555555
  %60 = fadd double %59, 5.000000e-01
  %61 = fmul double %27, 0x3F81111111111111
  %62 = fadd double %61, 0x3FA5555555555555
  %63 = fmul double %28, 0x3F56C16C16C16C17
  %64 = fadd double %62, %63
  %65 = fmul double %28, %64
  %66 = fadd double %60, %65
  %67 = fmul double %28, %66
  %68 = fadd double %21, %23
  %69 = fmul double %67, %68
  %70 = fadd double %58, %69
  %71 = fsub double %41, %43
  %72 = fadd double %42, %71
  %73 = fsub double %43, %48
  %74 = fadd double %47, %73
  %75 = fadd double %72, %74
  %76 = fadd double %70, %75
  %77 = fadd double %48, %76
  %78 = ashr i32 %17, 8
  %79 = add nsw i32 %78, 1023
  %80 = zext i32 %79 to i64
  %81 = shl i64 %80, 52
  %82 = bitcast i64 %81 to double
  %83 = fmul double %77, %82
  %84 = add nsw i32 %18, 1023
  %85 = sub nsw i32 %84, %78
  %86 = zext i32 %85 to i64
  %87 = shl i64 %86, 52
  %88 = bitcast i64 %87 to double
  %89 = fmul double %83, %88
  br label %90

90:                                               ; preds = %1, %52
  %91 = phi double [ %89, %52 ], [ %0, %1 ]
  ret double %91
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @sinh(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  %5 = icmp ult i64 %3, 4652007308841189376
  %6 = select i1 %5, double %4, double 1.000000e+03
  %7 = fmul double %6, 0x40671547652B82FE
  %8 = fadd double %7, 0x4338000000000000
  %9 = fadd double %8, 0xC338000000000000
  %10 = bitcast double %8 to i64
  %11 = trunc i64 %10 to i32
  %12 = ashr i32 %11, 7
  %13 = and i64 %10, 127
  %14 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %13, i32 0
  %15 = load double, double* %14, align 16, !noalias !35
  %16 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %13, i32 1
  %17 = load double, double* %16, align 8, !noalias !35
  %18 = fmul double %9, 0x3F762E42FF000000
  %19 = fsub double %6, %18
  %20 = fmul double %9, 0x3D5718432A1B0E26
  %21 = fadd double %20, %19
  %22 = fmul double %21, %21
  %23 = icmp slt i32 %11, 25600
  %24 = sub nsw i32 1023, %12
  %25 = select i1 %23, i32 %24, i32 823
  %26 = zext i32 %25 to i64
  %27 = shl i64 %26, 52
  %28 = bitcast i64 %27 to double
  %29 = fmul double %21, 0x3FC5555555555555
  %30 = fadd double %29, 5.000000e-01
  %31 = fmul double %21, 0x3F81111111111111
  %32 = fadd double %31, 0x3FA5555555555555
  %33 = fmul double %22, 0x3F56C16C16C16C17
  %34 = fadd double %32, %33
  %35 = fmul double %22, %34
  %36 = fadd double %30, %35
  %37 = fmul double %22, %36
  %38 = fneg double %28
  %39 = bitcast double %15 to i64
  %40 = and i64 %39, 9223372036854775807
  %41 = bitcast double %38 to i64
  %42 = and i64 %41, 9223372036854775807
  %43 = icmp ult i64 %40, %42
  %44 = select i1 %43, double %38, double %15
  %45 = select i1 %43, double %15, double %38
  %46 = fadd double %44, %45
  %47 = fsub double %44, %46
  %48 = fadd double %45, %47
  %49 = bitcast double %19 to i64
  %50 = and i64 %49, -134217728
  %51 = bitcast i64 %50 to double
  %52 = fmul double %15, %51
  %53 = fadd double %52, %46
  %54 = fsub double %46, %53
  %55 = fadd double %52, %54
  %56 = fadd double %21, 1.000000e+00
  %57 = fmul double %56, %17
  %58 = fsub double %19, %51
  %59 = fadd double %20, %58
  %60 = fmul double %59, %15
  %61 = fadd double %60, %57
  %62 = fadd double %15, %17
  %63 = fmul double %37, %62
  %64 = fadd double %61, %63
  %65 = fadd double %48, %55
  %66 = fadd double %64, %65
  %67 = fadd double %53, %66
  %68 = fsub double %53, %67
  %69 = fadd double %66, %68
  %70 = bitcast double %67 to i64
  %71 = and i64 %70, 9223372036854775807
  %72 = and i64 %27, 9218868437227405312
  %73 = icmp ult i64 %71, %72
  %74 = select i1 %73, double %28, double %67
  %75 = select i1 %73, double %67, double %28
  %76 = fadd double %74, %75
  %77 = fsub double %74, %76
  %78 = fadd double %75, %77
  %79 = fadd double %69, %78
  %80 = fadd double %76, %79
  %81 = fdiv double 1.000000e+00, %80
  %82 = fadd double %67, %69
  %83 = fmul double %82, %81
  %84 = bitcast double %83 to i64
  %85 = and i64 %84, -134217728
  %86 = bitcast i64 %85 to double
  %87 = bitcast double %76 to i64
  %88 = and i64 %87, -134217728
  %89 = bitcast i64 %88 to double
  %90 = fmul double %28, %86
  %91 = bitcast double %90 to i64
  %92 = and i64 %91, 9223372036854775807
  %93 = icmp ult i64 %71, %92
  %94 = select i1 %93, double %90, double %67
  %95 = select i1 %93, double %67, double %90
  %96 = fadd double %94, %95
  %97 = add nsw i32 %12, -1
  %98 = ashr i32 %97, 1
  %99 = add nsw i64 %3, -9218868437227405313
  %100 = icmp ult i64 %99, -4737786807993761793
  br i1 %100, label %131, label %101

101:                                              ; preds = %1
  %102 = fmul double %89, %86
  %103 = fsub double %67, %102
  %104 = fadd double %69, %103
  %105 = fsub double %76, %89
  %106 = fadd double %79, %105
  %107 = fmul double %106, %86
  %108 = fsub double %104, %107
  %109 = fmul double %81, %108
  %110 = fmul double %109, %28
  %111 = fadd double %69, %110
  %112 = fsub double %94, %96
  %113 = fadd double %95, %112
  %114 = fadd double %111, %113
  %115 = fadd double %96, %114
  %116 = add nsw i32 %98, 1023
  %117 = zext i32 %116 to i64
  %118 = shl i64 %117, 52
  %119 = bitcast i64 %118 to double
  %120 = fmul double %115, %119
  %121 = add nsw i32 %12, 1022
  %122 = sub nsw i32 %121, %98
  %123 = zext i32 %122 to i64
  %124 = shl i64 %123, 52
  %125 = bitcast i64 %124 to double
  %126 = fmul double %120, %125
  %127 = bitcast double %126 to i64
  %128 = and i64 %2, -9223372036854775808
  %129 = xor i64 %128, %127
  %130 = bitcast i64 %129 to double
  br label %131

131:                                              ; preds = %1, %101
  %132 = phi double [ %130, %101 ], [ %0, %1 ]
  ret double %132
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @cosh(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  %5 = icmp ult i64 %3, 4652007308841189376
  %6 = select i1 %5, double %4, double 1.000000e+03
  %7 = fmul double %6, 0x40671547652B82FE
  %8 = fadd double %7, 0x4338000000000000
  %9 = fadd double %8, 0xC338000000000000
  %10 = bitcast double %8 to i64
  %11 = trunc i64 %10 to i32
  %12 = ashr i32 %11, 7
  %13 = and i64 %10, 127
  %14 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %13, i32 0
  %15 = load double, double* %14, align 16, !noalias !38
  %16 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %13, i32 1
  %17 = load double, double* %16, align 8, !noalias !38
  %18 = fmul double %9, 0x3F762E42FF000000
  %19 = fsub double %6, %18
  %20 = fmul double %9, 0x3D5718432A1B0E26
  %21 = fadd double %20, %19
  %22 = fmul double %21, %21
  %23 = icmp slt i32 %11, 25600
  %24 = sub nsw i32 1023, %12
  %25 = select i1 %23, i32 %24, i32 823
  %26 = zext i32 %25 to i64
  %27 = shl i64 %26, 52
  %28 = bitcast i64 %27 to double
  %29 = fmul double %21, 0x3FC5555555555555
  %30 = fadd double %29, 5.000000e-01
  %31 = fmul double %21, 0x3F81111111111111
  %32 = fadd double %31, 0x3FA5555555555555
  %33 = fmul double %22, 0x3F56C16C16C16C17
  %34 = fadd double %32, %33
  %35 = fmul double %22, %34
  %36 = fadd double %30, %35
  %37 = fmul double %22, %36
  %38 = fneg double %28
  %39 = bitcast double %15 to i64
  %40 = and i64 %39, 9223372036854775807
  %41 = bitcast double %38 to i64
  %42 = and i64 %41, 9223372036854775807
  %43 = icmp ult i64 %40, %42
  %44 = select i1 %43, double %38, double %15
  %45 = select i1 %43, double %15, double %38
  %46 = fadd double %44, %45
  %47 = fsub double %44, %46
  %48 = fadd double %45, %47
  %49 = bitcast double %19 to i64
  %50 = and i64 %49, -134217728
  %51 = bitcast i64 %50 to double
  %52 = fmul double %15, %51
  %53 = fadd double %52, %46
  %54 = fsub double %46, %53
  %55 = fadd double %52, %54
  %56 = fadd double %21, 1.000000e+00
  %57 = fmul double %56, %17
  %58 = fsub double %19, %51
  %59 = fadd double %20, %58
  %60 = fmul double %59, %15
  %61 = fadd double %60, %57
  %62 = fadd double %15, %17
  %63 = fmul double %37, %62
  %64 = fadd double %61, %63
  %65 = fadd double %48, %55
  %66 = fadd double %64, %65
  %67 = fadd double %53, %66
  %68 = fsub double %53, %67
  %69 = fadd double %66, %68
  %70 = bitcast double %67 to i64
  %71 = and i64 %70, 9223372036854775807
  %72 = and i64 %27, 9218868437227405312
  %73 = icmp ult i64 %71, %72
  %74 = select i1 %73, double %28, double %67
  %75 = select i1 %73, double %67, double %28
  %76 = fadd double %74, %75
  %77 = fsub double %74, %76
  %78 = fadd double %75, %77
  %79 = fadd double %69, %78
  %80 = icmp ugt i64 %3, 9218868437227405312
  br i1 %80, label %123, label %81

81:                                               ; preds = %1
  %82 = fmul double %28, %28
  %83 = fadd double %76, %79
  %84 = fdiv double 1.000000e+00, %83
  %85 = fmul double %82, %84
  %86 = bitcast double %85 to i64
  %87 = and i64 %86, -134217728
  %88 = bitcast i64 %87 to double
  %89 = bitcast double %76 to i64
  %90 = and i64 %89, -134217728
  %91 = bitcast i64 %90 to double
  %92 = fmul double %91, %88
  %93 = fsub double %82, %92
  %94 = fsub double %76, %91
  %95 = fadd double %79, %94
  %96 = fmul double %95, %88
  %97 = fsub double %93, %96
  %98 = fmul double %84, %97
  %99 = and i64 %89, 9223372036854775807
  %100 = and i64 %86, 9223372036720558080
  %101 = icmp ult i64 %99, %100
  %102 = select i1 %101, double %88, double %76
  %103 = select i1 %101, double %76, double %88
  %104 = fadd double %102, %103
  %105 = fsub double %102, %104
  %106 = fadd double %103, %105
  %107 = fadd double %79, %98
  %108 = fadd double %106, %107
  %109 = fadd double %104, %108
  %110 = add nsw i32 %12, -1
  %111 = ashr i32 %110, 1
  %112 = add nsw i32 %111, 1023
  %113 = zext i32 %112 to i64
  %114 = shl i64 %113, 52
  %115 = bitcast i64 %114 to double
  %116 = fmul double %109, %115
  %117 = add nsw i32 %12, 1022
  %118 = sub nsw i32 %117, %111
  %119 = zext i32 %118 to i64
  %120 = shl i64 %119, 52
  %121 = bitcast i64 %120 to double
  %122 = fmul double %116, %121
  br label %123

123:                                              ; preds = %1, %81
  %124 = phi double [ %122, %81 ], [ %0, %1 ]
  ret double %124
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local double @tanh(double noundef %0) local_unnamed_addr #5 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  %5 = icmp ult i64 %3, 4629137466983448576
  %6 = fmul double %4, 2.000000e+00
  %7 = select i1 %5, double %6, double 6.000000e+01
  %8 = fmul double %7, 0x40671547652B82FE
  %9 = fadd double %8, 0x4338000000000000
  %10 = fadd double %9, 0xC338000000000000
  %11 = bitcast double %9 to i64
  %12 = trunc i64 %11 to i32
  %13 = lshr i32 %12, 7
  %14 = and i64 %11, 127
  %15 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 0
  %16 = load double, double* %15, align 16, !noalias !41
  %17 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 1
  %18 = load double, double* %17, align 8, !noalias !41
  %19 = fmul double %10, 0x3F762E42FF000000
  %20 = fsub double %7, %19
  %21 = fmul double %10, 0x3D5718432A1B0E26
  %22 = fadd double %21, %20
  %23 = fmul double %22, %22
  %24 = icmp slt i32 %12, 25600
  %25 = sub nsw i32 1023, %13
  %26 = select i1 %24, i32 %25, i32 823
  %27 = zext i32 %26 to i64
  %28 = shl i64 %27, 52
  %29 = bitcast i64 %28 to double
  %30 = fmul double %22, 0x3FC5555555555555
  %31 = fadd double %30, 5.000000e-01
  %32 = fmul double %22, 0x3F81111111111111
  %33 = fadd double %32, 0x3FA5555555555555
  %34 = fmul double %23, 0x3F56C16C16C16C17
  %35 = fadd double %33, %34
  %36 = fmul double %23, %35
  %37 = fadd double %31, %36
  %38 = fmul double %23, %37
  %39 = fneg double %29
  %40 = bitcast double %16 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = bitcast double %39 to i64
  %43 = and i64 %42, 9223372036854775807
  %44 = icmp ult i64 %41, %43
  %45 = select i1 %44, double %39, double %16
  %46 = select i1 %44, double %16, double %39
  %47 = fadd double %45, %46
  %48 = fsub double %45, %47
  %49 = fadd double %46, %48
  %50 = bitcast double %20 to i64
  %51 = and i64 %50, -134217728
  %52 = bitcast i64 %51 to double
  %53 = fmul double %16, %52
  %54 = fadd double %53, %47
  %55 = fsub double %47, %54
  %56 = fadd double %53, %55
  %57 = fadd double %22, 1.000000e+00
  %58 = fmul double %57, %18
  %59 = fsub double %20, %52
  %60 = fadd double %21, %59
  %61 = fmul double %60, %16
  %62 = fadd double %61, %58
  %63 = fadd double %16, %18
  %64 = fmul double %38, %63
  %65 = fadd double %62, %64
  %66 = fadd double %49, %56
  %67 = fadd double %65, %66
  %68 = fadd double %54, %67
  %69 = fsub double %54, %68
  %70 = fadd double %67, %69
  %71 = fmul double %29, 2.000000e+00
  %72 = bitcast double %68 to i64
  %73 = and i64 %72, 9223372036854775807
  %74 = bitcast double %71 to i64
  %75 = and i64 %74, 9223372036854775807
  %76 = icmp ult i64 %73, %75
  %77 = select i1 %76, double %71, double %68
  %78 = select i1 %76, double %68, double %71
  %79 = fadd double %77, %78
  %80 = fsub double %77, %79
  %81 = fadd double %78, %80
  %82 = fadd double %70, %81
  %83 = fadd double %79, %82
  %84 = fdiv double 1.000000e+00, %83
  %85 = fadd double %68, %70
  %86 = fmul double %85, %84
  %87 = bitcast double %86 to i64
  %88 = and i64 %87, -134217728
  %89 = bitcast i64 %88 to double
  %90 = bitcast double %79 to i64
  %91 = and i64 %90, -134217728
  %92 = bitcast i64 %91 to double
  %93 = add nsw i64 %3, -9218868437227405313
  %94 = icmp ult i64 %93, -4737786807993761793
  br i1 %94, label %109, label %95

95:                                               ; preds = %1
  %96 = fmul double %92, %89
  %97 = fsub double %68, %96
  %98 = fadd double %70, %97
  %99 = fsub double %79, %92
  %100 = fadd double %82, %99
  %101 = fmul double %100, %89
  %102 = fsub double %98, %101
  %103 = fmul double %84, %102
  %104 = fadd double %103, %89
  %105 = bitcast double %104 to i64
  %106 = and i64 %2, -9223372036854775808
  %107 = xor i64 %106, %105
  %108 = bitcast i64 %107 to double
  br label %109

109:                                              ; preds = %1, %95
  %110 = phi double [ %108, %95 ], [ %0, %1 ]
  ret double %110
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @log(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = and i64 %2, 4503599627370495
  %7 = icmp eq i32 %5, 0
  %8 = select i1 %7, i64 0, i64 4503599627370496
  %9 = or i64 %8, %6
  %10 = or i64 %9, 1
  %11 = tail call i64 @llvm.ctlz.i64(i64 %10, i1 true) #20, !range !30
  %12 = trunc i64 %11 to i32
  %13 = add nuw nsw i64 %11, 4294967285
  %14 = and i64 %13, 4294967295
  %15 = shl i64 %9, %14
  %16 = zext i1 %7 to i32
  %17 = icmp ugt i64 %15, 6368371348078591
  %18 = or i64 %15, 4503599627370496
  %19 = xor i1 %17, true
  %20 = zext i1 %19 to i64
  %21 = shl i64 %18, %20
  %22 = add i64 %21, 35184372088832
  %23 = lshr i64 %22, 46
  %24 = add nsw i64 %23, -91
  %25 = zext i1 %17 to i32
  %26 = add nsw i32 %5, -1012
  %27 = add nsw i32 %26, %16
  %28 = sub nsw i32 %27, %12
  %29 = add nsw i32 %28, %25
  %30 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 0
  %31 = load double, double* %30, align 16
  %32 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 1
  %33 = load double, double* %32, align 8
  %34 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %24
  %35 = load i16, i16* %34, align 2, !noalias !44
  %36 = zext i16 %35 to i64
  %37 = mul i64 %21, %36
  %38 = add i64 %37, -9223372036317904896
  %39 = lshr i64 %38, 30
  %40 = trunc i64 %39 to i32
  %41 = and i64 %38, 3221225472
  %42 = sub i64 %37, %41
  %43 = trunc i64 %42 to i32
  %44 = sitofp i32 %40 to double
  %45 = fmul double %44, 0x3DE0000000000000
  %46 = sitofp i32 %43 to double
  %47 = fmul double %46, 0x3C00000000000000
  %48 = fadd double %45, %47
  %49 = fmul double %48, %48
  %50 = sitofp i32 %29 to double
  %51 = fmul double %50, 0x3FE62E42FF000000
  %52 = fadd double %51, %31
  %53 = fadd double %52, %45
  %54 = fmul double %45, 5.000000e-01
  %55 = fmul double %45, %54
  %56 = fsub double %47, %55
  %57 = fadd double %53, %56
  %58 = fsub double %53, %57
  %59 = fadd double %56, %58
  %60 = fmul double %48, 2.500000e-01
  %61 = fsub double 0x3FD5555555555555, %60
  %62 = fmul double %48, 0x3FC5555555555555
  %63 = fsub double 2.000000e-01, %62
  %64 = fmul double %48, 1.250000e-01
  %65 = fsub double 0x3FC2492492492492, %64
  %66 = fmul double %49, 0x3FBC71C71C71C71C
  %67 = fadd double %65, %66
  %68 = fmul double %49, %67
  %69 = fadd double %63, %68
  %70 = fmul double %49, %69
  %71 = fadd double %61, %70
  %72 = fmul double %50, 0x3DC718432A1B0E26
  %73 = fsub double %33, %72
  %74 = fadd double %73, %59
  %75 = fmul double %47, 5.000000e-01
  %76 = fadd double %45, %48
  %77 = fmul double %75, %76
  %78 = fsub double %74, %77
  %79 = fmul double %48, %49
  %80 = fmul double %79, %71
  %81 = fadd double %78, %80
  %82 = fadd double %57, %81
  %83 = and i64 %2, 9223372036854775807
  %84 = icmp ugt i64 %83, 9218868437227405312
  br i1 %84, label %93, label %85

85:                                               ; preds = %1
  %86 = icmp eq i64 %83, 0
  br i1 %86, label %93, label %87

87:                                               ; preds = %85
  %88 = icmp slt i64 %2, 0
  br i1 %88, label %93, label %89

89:                                               ; preds = %87
  %90 = and i64 %2, 9218868437227405312
  %91 = icmp eq i64 %90, 9218868437227405312
  %92 = select i1 %91, double %0, double %82
  br label %93

93:                                               ; preds = %1, %85, %87, %89
  %94 = phi double [ 0xFFF0000000000000, %85 ], [ %92, %89 ], [ 0xFFF8000000000000, %87 ], [ %0, %1 ]
  ret double %94
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @log2(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = and i64 %2, 4503599627370495
  %7 = icmp eq i32 %5, 0
  %8 = select i1 %7, i64 0, i64 4503599627370496
  %9 = or i64 %8, %6
  %10 = or i64 %9, 1
  %11 = tail call i64 @llvm.ctlz.i64(i64 %10, i1 true) #20, !range !30
  %12 = trunc i64 %11 to i32
  %13 = add nuw nsw i64 %11, 4294967285
  %14 = and i64 %13, 4294967295
  %15 = shl i64 %9, %14
  %16 = zext i1 %7 to i32
  %17 = icmp ugt i64 %15, 6368371348078591
  %18 = or i64 %15, 4503599627370496
  %19 = xor i1 %17, true
  %20 = zext i1 %19 to i64
  %21 = shl i64 %18, %20
  %22 = add i64 %21, 35184372088832
  %23 = lshr i64 %22, 46
  %24 = add nsw i64 %23, -91
  %25 = zext i1 %17 to i32
  %26 = add nsw i32 %5, -1012
  %27 = add nsw i32 %26, %16
  %28 = sub nsw i32 %27, %12
  %29 = add nsw i32 %28, %25
  %30 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 0
  %31 = load double, double* %30, align 16
  %32 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 1
  %33 = load double, double* %32, align 8
  %34 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %24
  %35 = load i16, i16* %34, align 2, !noalias !47
  %36 = zext i16 %35 to i64
  %37 = mul i64 %21, %36
  %38 = add i64 %37, -9223372036317904896
  %39 = lshr i64 %38, 30
  %40 = trunc i64 %39 to i32
  %41 = and i64 %38, 3221225472
  %42 = sub i64 %37, %41
  %43 = trunc i64 %42 to i32
  %44 = sitofp i32 %40 to double
  %45 = fmul double %44, 0x3DE0000000000000
  %46 = sitofp i32 %43 to double
  %47 = fmul double %46, 0x3C00000000000000
  %48 = fadd double %45, %47
  %49 = fmul double %48, %48
  %50 = sitofp i32 %29 to double
  %51 = fmul double %50, 0x3FE62E42FF000000
  %52 = fadd double %51, %31
  %53 = fadd double %52, %45
  %54 = fmul double %45, 5.000000e-01
  %55 = fmul double %45, %54
  %56 = fsub double %47, %55
  %57 = fadd double %53, %56
  %58 = fsub double %53, %57
  %59 = fadd double %56, %58
  %60 = fmul double %48, 2.500000e-01
  %61 = fsub double 0x3FD5555555555555, %60
  %62 = fmul double %48, 0x3FC5555555555555
  %63 = fsub double 2.000000e-01, %62
  %64 = fmul double %48, 1.250000e-01
  %65 = fsub double 0x3FC2492492492492, %64
  %66 = fmul double %49, 0x3FBC71C71C71C71C
  %67 = fadd double %65, %66
  %68 = fmul double %49, %67
  %69 = fadd double %63, %68
  %70 = fmul double %49, %69
  %71 = fadd double %61, %70
  %72 = fmul double %50, 0x3DC718432A1B0E26
  %73 = fsub double %33, %72
  %74 = fadd double %73, %59
  %75 = fmul double %47, 5.000000e-01
  %76 = fadd double %45, %48
  %77 = fmul double %75, %76
  %78 = fsub double %74, %77
  %79 = fmul double %48, %49
  %80 = fmul double %79, %71
  %81 = fadd double %78, %80
  %82 = bitcast double %57 to i64
  %83 = and i64 %82, -134217728
  %84 = bitcast i64 %83 to double
  %85 = fmul double %84, 0x3FF7154760000000
  %86 = fsub double %57, %84
  %87 = fadd double %86, %81
  %88 = fmul double %87, 0x3FF7154760000000
  %89 = fadd double %57, %81
  %90 = fmul double %89, 0x3E54AE0BF85DDF44
  %91 = fadd double %88, %90
  %92 = fadd double %85, %91
  %93 = and i64 %2, 9223372036854775807
  %94 = icmp ugt i64 %93, 9218868437227405312
  br i1 %94, label %103, label %95

95:                                               ; preds = %1
  %96 = icmp eq i64 %93, 0
  br i1 %96, label %103, label %97

97:                                               ; preds = %95
  %98 = icmp slt i64 %2, 0
  br i1 %98, label %103, label %99

99:                                               ; preds = %97
  %100 = and i64 %2, 9218868437227405312
  %101 = icmp eq i64 %100, 9218868437227405312
  %102 = select i1 %101, double %0, double %92
  br label %103

103:                                              ; preds = %1, %95, %97, %99
  %104 = phi double [ 0xFFF0000000000000, %95 ], [ %102, %99 ], [ 0xFFF8000000000000, %97 ], [ %0, %1 ]
  ret double %104
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @log10(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = and i64 %2, 4503599627370495
  %7 = icmp eq i32 %5, 0
  %8 = select i1 %7, i64 0, i64 4503599627370496
  %9 = or i64 %8, %6
  %10 = or i64 %9, 1
  %11 = tail call i64 @llvm.ctlz.i64(i64 %10, i1 true) #20, !range !30
  %12 = trunc i64 %11 to i32
  %13 = add nuw nsw i64 %11, 4294967285
  %14 = and i64 %13, 4294967295
  %15 = shl i64 %9, %14
  %16 = zext i1 %7 to i32
  %17 = icmp ugt i64 %15, 6368371348078591
  %18 = or i64 %15, 4503599627370496
  %19 = xor i1 %17, true
  %20 = zext i1 %19 to i64
  %21 = shl i64 %18, %20
  %22 = add i64 %21, 35184372088832
  %23 = lshr i64 %22, 46
  %24 = add nsw i64 %23, -91
  %25 = zext i1 %17 to i32
  %26 = add nsw i32 %5, -1012
  %27 = add nsw i32 %26, %16
  %28 = sub nsw i32 %27, %12
  %29 = add nsw i32 %28, %25
  %30 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 0
  %31 = load double, double* %30, align 16
  %32 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %24, i32 1
  %33 = load double, double* %32, align 8
  %34 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %24
  %35 = load i16, i16* %34, align 2, !noalias !50
  %36 = zext i16 %35 to i64
  %37 = mul i64 %21, %36
  %38 = add i64 %37, -9223372036317904896
  %39 = lshr i64 %38, 30
  %40 = trunc i64 %39 to i32
  %41 = and i64 %38, 3221225472
  %42 = sub i64 %37, %41
  %43 = trunc i64 %42 to i32
  %44 = sitofp i32 %40 to double
  %45 = fmul double %44, 0x3DE0000000000000
  %46 = sitofp i32 %43 to double
  %47 = fmul double %46, 0x3C00000000000000
  %48 = fadd double %45, %47
  %49 = fmul double %48, %48
  %50 = sitofp i32 %29 to double
  %51 = fmul double %50, 0x3FE62E42FF000000
  %52 = fadd double %51, %31
  %53 = fadd double %52, %45
  %54 = fmul double %45, 5.000000e-01
  %55 = fmul double %45, %54
  %56 = fsub double %47, %55
  %57 = fadd double %53, %56
  %58 = fsub double %53, %57
  %59 = fadd double %56, %58
  %60 = fmul double %48, 2.500000e-01
  %61 = fsub double 0x3FD5555555555555, %60
  %62 = fmul double %48, 0x3FC5555555555555
  %63 = fsub double 2.000000e-01, %62
  %64 = fmul double %48, 1.250000e-01
  %65 = fsub double 0x3FC2492492492492, %64
  %66 = fmul double %49, 0x3FBC71C71C71C71C
  %67 = fadd double %65, %66
  %68 = fmul double %49, %67
  %69 = fadd double %63, %68
  %70 = fmul double %49, %69
  %71 = fadd double %61, %70
  %72 = fmul double %50, 0x3DC718432A1B0E26
  %73 = fsub double %33, %72
  %74 = fadd double %73, %59
  %75 = fmul double %47, 5.000000e-01
  %76 = fadd double %45, %48
  %77 = fmul double %75, %76
  %78 = fsub double %74, %77
  %79 = fmul double %48, %49
  %80 = fmul double %79, %71
  %81 = fadd double %78, %80
  %82 = bitcast double %57 to i64
  %83 = and i64 %82, -134217728
  %84 = bitcast i64 %83 to double
  %85 = fmul double %84, 0x3FDBCB7B10000000
  %86 = fsub double %57, %84
  %87 = fadd double %86, %81
  %88 = fmul double %87, 0x3FDBCB7B10000000
  %89 = fadd double %57, %81
  %90 = fmul double %89, 0x3E349B9438CA9AAE
  %91 = fadd double %88, %90
  %92 = fadd double %85, %91
  %93 = and i64 %2, 9223372036854775807
  %94 = icmp ugt i64 %93, 9218868437227405312
  br i1 %94, label %103, label %95

95:                                               ; preds = %1
  %96 = icmp eq i64 %93, 0
  br i1 %96, label %103, label %97

97:                                               ; preds = %95
  %98 = icmp slt i64 %2, 0
  br i1 %98, label %103, label %99

99:                                               ; preds = %97
  %100 = and i64 %2, 9218868437227405312
  %101 = icmp eq i64 %100, 9218868437227405312
  %102 = select i1 %101, double %0, double %92
  br label %103

103:                                              ; preds = %1, %95, %97, %99
  %104 = phi double [ 0xFFF0000000000000, %95 ], [ %102, %99 ], [ 0xFFF8000000000000, %97 ], [ %0, %1 ]
  ret double %104
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @log1p(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 4607182418800017408
  %5 = select i1 %4, double %0, double 1.000000e+00
  %6 = select i1 %4, double 1.000000e+00, double %0
  %7 = fadd double %5, %6
  %8 = bitcast double %7 to i64
  %9 = lshr i64 %8, 52
  %10 = trunc i64 %9 to i32
  %11 = and i32 %10, 2047
  %12 = and i64 %8, 4503599627370495
  %13 = icmp eq i32 %11, 0
  %14 = select i1 %13, i64 0, i64 4503599627370496
  %15 = or i64 %14, %12
  %16 = or i64 %15, 1
  %17 = tail call i64 @llvm.ctlz.i64(i64 %16, i1 true) #20, !range !30
  %18 = trunc i64 %17 to i32
  %19 = add nuw nsw i64 %17, 4294967285
  %20 = and i64 %19, 4294967295
  %21 = shl i64 %15, %20
  %22 = zext i1 %13 to i32
  %23 = icmp ugt i64 %21, 6368371348078591
  %24 = or i64 %21, 4503599627370496
  %25 = xor i1 %23, true
  %26 = zext i1 %25 to i64
  %27 = shl i64 %24, %26
  %28 = add i64 %27, 35184372088832
  %29 = lshr i64 %28, 46
  %30 = add nsw i64 %29, -91
  %31 = zext i1 %23 to i32
  %32 = add nsw i32 %11, -1012
  %33 = add nsw i32 %32, %22
  %34 = sub nsw i32 %33, %18
  %35 = add nsw i32 %34, %31
  %36 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %30, i32 0
  %37 = load double, double* %36, align 16
  %38 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %30
  %39 = load i16, i16* %38, align 2, !noalias !53
  %40 = zext i16 %39 to i64
  %41 = mul i64 %27, %40
  %42 = add i64 %41, -9223372036317904896
  %43 = lshr i64 %42, 30
  %44 = trunc i64 %43 to i32
  %45 = and i64 %42, 3221225472
  %46 = sub i64 %41, %45
  %47 = trunc i64 %46 to i32
  %48 = sitofp i32 %44 to double
  %49 = fmul double %48, 0x3DE0000000000000
  %50 = sitofp i32 %47 to double
  %51 = fmul double %50, 0x3C00000000000000
  %52 = fadd double %49, %51
  %53 = fmul double %52, %52
  %54 = sitofp i32 %35 to double
  %55 = fmul double %54, 0x3FE62E42FF000000
  %56 = fadd double %55, %37
  %57 = fadd double %56, %49
  %58 = fmul double %49, 5.000000e-01
  %59 = fmul double %49, %58
  %60 = fsub double %51, %59
  %61 = fadd double %57, %60
  %62 = icmp ult i64 %3, 4472074429978902528
  br i1 %62, label %63, label %67

63:                                               ; preds = %1
  %64 = fmul double %0, 5.000000e-01
  %65 = fmul double %64, %0
  %66 = fsub double %0, %65
  br label %109

67:                                               ; preds = %1
  %68 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %30, i32 1
  %69 = load double, double* %68, align 8
  %70 = fmul double %54, 0x3DC718432A1B0E26
  %71 = fsub double %69, %70
  %72 = fsub double %57, %61
  %73 = fadd double %60, %72
  %74 = fadd double %73, %71
  %75 = fmul double %51, 5.000000e-01
  %76 = fadd double %49, %52
  %77 = fmul double %75, %76
  %78 = fsub double %74, %77
  %79 = fmul double %52, %53
  %80 = fmul double %52, 2.500000e-01
  %81 = fsub double 0x3FD5555555555555, %80
  %82 = fmul double %52, 0x3FC5555555555555
  %83 = fsub double 2.000000e-01, %82
  %84 = fmul double %52, 1.250000e-01
  %85 = fsub double 0x3FC2492492492492, %84
  %86 = fmul double %53, 0x3FBC71C71C71C71C
  %87 = fadd double %85, %86
  %88 = fmul double %53, %87
  %89 = fadd double %83, %88
  %90 = fmul double %53, %89
  %91 = fadd double %81, %90
  %92 = fmul double %79, %91
  %93 = fadd double %92, %78
  %94 = fsub double %5, %7
  %95 = fadd double %6, %94
  %96 = fdiv double %95, %7
  %97 = fadd double %96, %93
  %98 = fadd double %61, %97
  %99 = and i64 %8, 9223372036854775807
  %100 = icmp ugt i64 %99, 9218868437227405312
  br i1 %100, label %109, label %101

101:                                              ; preds = %67
  %102 = icmp eq i64 %99, 0
  br i1 %102, label %109, label %103

103:                                              ; preds = %101
  %104 = icmp slt i64 %8, 0
  br i1 %104, label %109, label %105

105:                                              ; preds = %103
  %106 = and i64 %8, 9218868437227405312
  %107 = icmp eq i64 %106, 9218868437227405312
  %108 = select i1 %107, double %7, double %98
  br label %109

109:                                              ; preds = %63, %67, %101, %103, %105
  %110 = phi double [ %66, %63 ], [ 0xFFF0000000000000, %101 ], [ %108, %105 ], [ 0xFFF8000000000000, %103 ], [ %7, %67 ]
  ret double %110
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @asinh(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  %5 = and i64 %2, 9223372036720558080
  %6 = bitcast i64 %5 to double
  %7 = fmul double %6, %6
  %8 = fsub double %4, %6
  %9 = fmul double %8, %6
  %10 = fmul double %8, %4
  %11 = fadd double %9, %10
  %12 = bitcast double %7 to i64
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp ugt i64 %13, 4607182418800017408
  %15 = select i1 %14, double %7, double 1.000000e+00
  %16 = select i1 %14, double 1.000000e+00, double %7
  %17 = fadd double %15, %16
  %18 = fsub double %15, %17
  %19 = fadd double %16, %18
  %20 = fadd double %11, %19
  %21 = fadd double %17, %20
  %22 = tail call double @llvm.sqrt.f64(double %21) #20
  %23 = bitcast double %22 to i64
  %24 = and i64 %23, -134217728
  %25 = bitcast i64 %24 to double
  %26 = and i64 %23, 9223372036854775807
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %34, label %28

28:                                               ; preds = %1
  %29 = fmul double %25, %25
  %30 = fsub double %17, %29
  %31 = fadd double %20, %30
  %32 = fadd double %22, %25
  %33 = fdiv double %31, %32
  br label %34

34:                                               ; preds = %28, %1
  %35 = phi double [ %33, %28 ], [ 0.000000e+00, %1 ]
  %36 = and i64 %23, 9223372036720558080
  %37 = icmp ugt i64 %36, 4607182418800017408
  %38 = select i1 %37, double %25, double 1.000000e+00
  %39 = select i1 %37, double 1.000000e+00, double %25
  %40 = fadd double %38, %39
  %41 = fsub double %38, %40
  %42 = fadd double %39, %41
  %43 = fadd double %42, %35
  %44 = fadd double %40, %43
  %45 = fdiv double 1.000000e+00, %44
  %46 = fadd double %7, %11
  %47 = fmul double %46, %45
  %48 = bitcast double %47 to i64
  %49 = and i64 %48, -134217728
  %50 = bitcast i64 %49 to double
  %51 = bitcast double %40 to i64
  %52 = and i64 %51, -134217728
  %53 = bitcast i64 %52 to double
  %54 = fmul double %53, %50
  %55 = fsub double %7, %54
  %56 = fadd double %11, %55
  %57 = fsub double %40, %53
  %58 = fadd double %57, %43
  %59 = fmul double %58, %50
  %60 = fsub double %56, %59
  %61 = fmul double %45, %60
  %62 = and i64 %48, 9223372036720558080
  %63 = icmp ult i64 %3, %62
  %64 = select i1 %63, double %50, double %4
  %65 = select i1 %63, double %4, double %50
  %66 = fadd double %64, %65
  %67 = fsub double %64, %66
  %68 = fadd double %65, %67
  %69 = fadd double %68, %61
  %70 = icmp ult i64 %3, 4742290407621132288
  %71 = xor i1 %70, true
  br i1 %70, label %76, label %72

72:                                               ; preds = %34
  %73 = fadd double %4, -1.000000e+00
  %74 = fsub double %4, %73
  %75 = fadd double %74, -1.000000e+00
  br label %80

76:                                               ; preds = %34
  %77 = fadd double %66, %69
  %78 = fsub double %66, %77
  %79 = fadd double %69, %78
  br label %80

80:                                               ; preds = %76, %72
  %81 = phi double [ %73, %72 ], [ %77, %76 ]
  %82 = phi double [ %75, %72 ], [ %79, %76 ]
  %83 = bitcast double %81 to i64
  %84 = and i64 %83, 9223372036854775807
  %85 = icmp ugt i64 %84, 4607182418800017408
  %86 = select i1 %85, double %81, double 1.000000e+00
  %87 = select i1 %85, double 1.000000e+00, double %81
  %88 = fadd double %86, %87
  %89 = bitcast double %88 to i64
  %90 = lshr i64 %89, 52
  %91 = trunc i64 %90 to i32
  %92 = and i32 %91, 2047
  %93 = and i64 %89, 4503599627370495
  %94 = icmp eq i32 %92, 0
  %95 = select i1 %94, i64 0, i64 4503599627370496
  %96 = or i64 %95, %93
  %97 = or i64 %96, 1
  %98 = tail call i64 @llvm.ctlz.i64(i64 %97, i1 true) #20, !range !30
  %99 = trunc i64 %98 to i32
  %100 = add nuw nsw i64 %98, 4294967285
  %101 = and i64 %100, 4294967295
  %102 = shl i64 %96, %101
  %103 = zext i1 %94 to i32
  %104 = icmp ugt i64 %102, 6368371348078591
  %105 = or i64 %102, 4503599627370496
  %106 = xor i1 %104, true
  %107 = zext i1 %106 to i64
  %108 = shl i64 %105, %107
  %109 = add i64 %108, 35184372088832
  %110 = lshr i64 %109, 46
  %111 = add nsw i64 %110, -91
  %112 = zext i1 %104 to i32
  %113 = add nsw i32 %92, -1012
  %114 = add nsw i32 %113, %103
  %115 = sub nsw i32 %114, %99
  %116 = add nsw i32 %115, %112
  %117 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %111, i32 0
  %118 = load double, double* %117, align 16
  %119 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %111
  %120 = load i16, i16* %119, align 2, !noalias !56
  %121 = zext i16 %120 to i64
  %122 = mul i64 %108, %121
  %123 = add i64 %122, -9223372036317904896
  %124 = lshr i64 %123, 30
  %125 = trunc i64 %124 to i32
  %126 = and i64 %123, 3221225472
  %127 = sub i64 %122, %126
  %128 = trunc i64 %127 to i32
  %129 = sitofp i32 %125 to double
  %130 = fmul double %129, 0x3DE0000000000000
  %131 = sitofp i32 %128 to double
  %132 = fmul double %131, 0x3C00000000000000
  %133 = fadd double %130, %132
  %134 = fmul double %133, %133
  %135 = sitofp i32 %116 to double
  %136 = fmul double %135, 0x3FE62E42FF000000
  %137 = fadd double %118, %136
  %138 = fadd double %137, %130
  %139 = fmul double %130, 5.000000e-01
  %140 = fmul double %130, %139
  %141 = fsub double %132, %140
  %142 = fadd double %138, %141
  %143 = fadd double %142, 0.000000e+00
  %144 = uitofp i1 %71 to double
  %145 = fmul double %144, 0x3FE62E42FEFA39EF
  %146 = bitcast double %143 to i64
  %147 = and i64 %146, 9223372036854775807
  %148 = bitcast double %145 to i64
  %149 = and i64 %148, 9223372036854775807
  %150 = icmp ult i64 %147, %149
  %151 = select i1 %150, double %145, double %143
  %152 = select i1 %150, double %143, double %145
  %153 = fadd double %151, %152
  %154 = and i64 %2, 9218868437227405312
  %155 = icmp eq i64 %154, 9218868437227405312
  %156 = icmp ult i64 %3, 4481081629233643520
  %157 = or i1 %155, %156
  br i1 %157, label %203, label %158

158:                                              ; preds = %80
  %159 = fsub double %151, %153
  %160 = fadd double %152, %159
  %161 = fmul double %144, 0x3C7ABC9E3B39803F
  %162 = fsub double %142, %143
  %163 = fadd double %162, 0.000000e+00
  %164 = fsub double %86, %88
  %165 = fadd double %87, %164
  %166 = fadd double %82, %165
  %167 = fdiv double %166, %88
  %168 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %111, i32 1
  %169 = load double, double* %168, align 8
  %170 = fmul double %135, 0x3DC718432A1B0E26
  %171 = fsub double %169, %170
  %172 = fsub double %138, %142
  %173 = fadd double %141, %172
  %174 = fadd double %173, %171
  %175 = fmul double %132, 5.000000e-01
  %176 = fadd double %130, %133
  %177 = fmul double %175, %176
  %178 = fsub double %174, %177
  %179 = fmul double %133, %134
  %180 = fmul double %133, 2.500000e-01
  %181 = fsub double 0x3FD5555555555555, %180
  %182 = fmul double %133, 0x3FC5555555555555
  %183 = fsub double 2.000000e-01, %182
  %184 = fmul double %133, 1.250000e-01
  %185 = fsub double 0x3FC2492492492492, %184
  %186 = fmul double %134, 0x3FBC71C71C71C71C
  %187 = fadd double %185, %186
  %188 = fmul double %134, %187
  %189 = fadd double %183, %188
  %190 = fmul double %134, %189
  %191 = fadd double %181, %190
  %192 = fmul double %179, %191
  %193 = fadd double %192, %178
  %194 = fadd double %167, %193
  %195 = fadd double %163, %194
  %196 = fadd double %161, %195
  %197 = fadd double %160, %196
  %198 = fadd double %153, %197
  %199 = bitcast double %198 to i64
  %200 = and i64 %2, -9223372036854775808
  %201 = xor i64 %200, %199
  %202 = bitcast i64 %201 to double
  br label %203

203:                                              ; preds = %80, %158
  %204 = phi double [ %202, %158 ], [ %0, %80 ]
  ret double %204
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @acosh(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4607182418800017408
  %5 = select i1 %4, double -1.000000e+00, double %0
  %6 = select i1 %4, double %0, double -1.000000e+00
  %7 = fadd double %5, %6
  %8 = fsub double %5, %7
  %9 = fadd double %6, %8
  %10 = select i1 %4, double 1.000000e+00, double %0
  %11 = select i1 %4, double %0, double 1.000000e+00
  %12 = fadd double %10, %11
  %13 = fsub double %10, %12
  %14 = fadd double %11, %13
  %15 = bitcast double %7 to i64
  %16 = and i64 %15, -134217728
  %17 = bitcast i64 %16 to double
  %18 = bitcast double %12 to i64
  %19 = and i64 %18, -134217728
  %20 = bitcast i64 %19 to double
  %21 = fmul double %17, %20
  %22 = fsub double %7, %17
  %23 = fadd double %9, %22
  %24 = fmul double %23, %20
  %25 = fadd double %7, %9
  %26 = fsub double %12, %20
  %27 = fadd double %14, %26
  %28 = fmul double %25, %27
  %29 = fadd double %24, %28
  %30 = fadd double %21, %29
  %31 = tail call double @llvm.sqrt.f64(double %30) #20
  %32 = bitcast double %31 to i64
  %33 = and i64 %32, -134217728
  %34 = bitcast i64 %33 to double
  %35 = and i64 %32, 9223372036854775807
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %43, label %37

37:                                               ; preds = %1
  %38 = fmul double %34, %34
  %39 = fsub double %21, %38
  %40 = fadd double %29, %39
  %41 = fadd double %31, %34
  %42 = fdiv double %40, %41
  br label %43

43:                                               ; preds = %37, %1
  %44 = phi double [ %42, %37 ], [ 0.000000e+00, %1 ]
  %45 = and i64 %15, 9223372036854775807
  %46 = and i64 %32, 9223372036720558080
  %47 = icmp ult i64 %45, %46
  %48 = select i1 %47, double %34, double %7
  %49 = select i1 %47, double %7, double %34
  %50 = fadd double %48, %49
  %51 = fsub double %48, %50
  %52 = fadd double %49, %51
  %53 = fadd double %9, %44
  %54 = fadd double %52, %53
  %55 = icmp ult i64 %3, 4742290407621132288
  %56 = xor i1 %55, true
  %57 = fadd double %50, %54
  %58 = fsub double %50, %57
  %59 = fadd double %54, %58
  %60 = select i1 %55, double %59, double %9
  %61 = select i1 %55, double %57, double %7
  %62 = bitcast double %61 to i64
  %63 = and i64 %62, 9223372036854775807
  %64 = icmp ugt i64 %63, 4607182418800017408
  %65 = select i1 %64, double %61, double 1.000000e+00
  %66 = select i1 %64, double 1.000000e+00, double %61
  %67 = fadd double %65, %66
  %68 = fsub double %65, %67
  %69 = fadd double %66, %68
  %70 = bitcast double %67 to i64
  %71 = lshr i64 %70, 52
  %72 = trunc i64 %71 to i32
  %73 = and i32 %72, 2047
  %74 = and i64 %70, 4503599627370495
  %75 = icmp eq i32 %73, 0
  %76 = select i1 %75, i64 0, i64 4503599627370496
  %77 = or i64 %76, %74
  %78 = or i64 %77, 1
  %79 = tail call i64 @llvm.ctlz.i64(i64 %78, i1 true) #20, !range !30
  %80 = trunc i64 %79 to i32
  %81 = add nuw nsw i64 %79, 4294967285
  %82 = and i64 %81, 4294967295
  %83 = shl i64 %77, %82
  %84 = zext i1 %75 to i32
  %85 = icmp ugt i64 %83, 6368371348078591
  %86 = or i64 %83, 4503599627370496
  %87 = xor i1 %85, true
  %88 = zext i1 %87 to i64
  %89 = shl i64 %86, %88
  %90 = add i64 %89, 35184372088832
  %91 = lshr i64 %90, 46
  %92 = add nsw i64 %91, -91
  %93 = zext i1 %85 to i32
  %94 = add nsw i32 %73, -1012
  %95 = add nsw i32 %94, %84
  %96 = sub nsw i32 %95, %80
  %97 = add nsw i32 %96, %93
  %98 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %92, i32 0
  %99 = load double, double* %98, align 16
  %100 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %92, i32 1
  %101 = load double, double* %100, align 8
  %102 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %92
  %103 = load i16, i16* %102, align 2, !noalias !59
  %104 = zext i16 %103 to i64
  %105 = mul i64 %89, %104
  %106 = add i64 %105, -9223372036317904896
  %107 = lshr i64 %106, 30
  %108 = trunc i64 %107 to i32
  %109 = and i64 %106, 3221225472
  %110 = sub i64 %105, %109
  %111 = trunc i64 %110 to i32
  %112 = sitofp i32 %108 to double
  %113 = fmul double %112, 0x3DE0000000000000
  %114 = sitofp i32 %111 to double
  %115 = fmul double %114, 0x3C00000000000000
  %116 = fadd double %113, %115
  %117 = fmul double %116, %116
  %118 = sitofp i32 %97 to double
  %119 = fmul double %118, 0x3FE62E42FF000000
  %120 = fadd double %99, %119
  %121 = fadd double %120, %113
  %122 = fmul double %113, 5.000000e-01
  %123 = fmul double %113, %122
  %124 = fsub double %115, %123
  %125 = fadd double %121, %124
  %126 = fsub double %121, %125
  %127 = fadd double %124, %126
  %128 = fmul double %116, 2.500000e-01
  %129 = fsub double 0x3FD5555555555555, %128
  %130 = fmul double %116, 0x3FC5555555555555
  %131 = fsub double 2.000000e-01, %130
  %132 = fmul double %116, 1.250000e-01
  %133 = fsub double 0x3FC2492492492492, %132
  %134 = fmul double %117, 0x3FBC71C71C71C71C
  %135 = fadd double %133, %134
  %136 = fmul double %117, %135
  %137 = fadd double %131, %136
  %138 = fmul double %117, %137
  %139 = fadd double %129, %138
  %140 = fmul double %118, 0x3DC718432A1B0E26
  %141 = fsub double %101, %140
  %142 = fadd double %141, %127
  %143 = fmul double %115, 5.000000e-01
  %144 = fadd double %113, %116
  %145 = fmul double %143, %144
  %146 = fsub double %142, %145
  %147 = fmul double %116, %117
  %148 = fmul double %147, %139
  %149 = fadd double %146, %148
  %150 = fadd double %60, %69
  %151 = fdiv double %150, %67
  %152 = fadd double %125, 0.000000e+00
  %153 = fsub double %125, %152
  %154 = fadd double %153, 0.000000e+00
  %155 = fadd double %151, %149
  %156 = fadd double %154, %155
  %157 = uitofp i1 %56 to double
  %158 = fmul double %157, 0x3FE62E42FEFA39EF
  %159 = fmul double %157, 0x3C7ABC9E3B39803F
  %160 = bitcast double %152 to i64
  %161 = and i64 %160, 9223372036854775807
  %162 = bitcast double %158 to i64
  %163 = and i64 %162, 9223372036854775807
  %164 = icmp ult i64 %161, %163
  %165 = select i1 %164, double %158, double %152
  %166 = select i1 %164, double %152, double %158
  %167 = fadd double %165, %166
  %168 = fsub double %165, %167
  %169 = fadd double %166, %168
  %170 = fadd double %159, %156
  %171 = fadd double %169, %170
  %172 = fadd double %167, %171
  %173 = icmp ugt i64 %3, 9218868437227405312
  br i1 %173, label %181, label %174

174:                                              ; preds = %43
  %175 = icmp slt i64 %2, 0
  %176 = or i1 %175, %4
  br i1 %176, label %181, label %177

177:                                              ; preds = %174
  %178 = and i64 %2, 9218868437227405312
  %179 = icmp eq i64 %178, 9218868437227405312
  %180 = select i1 %179, double %0, double %172
  br label %181

181:                                              ; preds = %43, %174, %177
  %182 = phi double [ %180, %177 ], [ 0xFFF8000000000000, %174 ], [ %0, %43 ]
  ret double %182
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @atanh(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = bitcast i64 %3 to double
  %5 = fmul double %4, 2.000000e+00
  %6 = fsub double 1.000000e+00, %4
  %7 = fsub double 1.000000e+00, %6
  %8 = fsub double %7, %4
  %9 = fadd double %6, %8
  %10 = fdiv double 1.000000e+00, %9
  %11 = fmul double %5, %10
  %12 = bitcast double %11 to i64
  %13 = and i64 %12, -134217728
  %14 = bitcast i64 %13 to double
  %15 = bitcast double %6 to i64
  %16 = and i64 %15, -134217728
  %17 = bitcast i64 %16 to double
  %18 = fmul double %17, %14
  %19 = fsub double %5, %18
  %20 = fsub double %6, %17
  %21 = fadd double %8, %20
  %22 = fmul double %21, %14
  %23 = fsub double %19, %22
  %24 = fmul double %10, %23
  %25 = fadd double %24, %14
  %26 = fsub double %14, %25
  %27 = fadd double %24, %26
  %28 = bitcast double %25 to i64
  %29 = and i64 %28, 9223372036854775807
  %30 = icmp ugt i64 %29, 4607182418800017408
  %31 = select i1 %30, double %25, double 1.000000e+00
  %32 = select i1 %30, double 1.000000e+00, double %25
  %33 = fadd double %31, %32
  %34 = fsub double %31, %33
  %35 = fadd double %32, %34
  %36 = bitcast double %33 to i64
  %37 = lshr i64 %36, 52
  %38 = trunc i64 %37 to i32
  %39 = and i32 %38, 2047
  %40 = and i64 %36, 4503599627370495
  %41 = icmp eq i32 %39, 0
  %42 = select i1 %41, i64 0, i64 4503599627370496
  %43 = or i64 %42, %40
  %44 = or i64 %43, 1
  %45 = tail call i64 @llvm.ctlz.i64(i64 %44, i1 true) #20, !range !30
  %46 = trunc i64 %45 to i32
  %47 = add nuw nsw i64 %45, 4294967285
  %48 = and i64 %47, 4294967295
  %49 = shl i64 %43, %48
  %50 = zext i1 %41 to i32
  %51 = icmp ugt i64 %49, 6368371348078591
  %52 = or i64 %49, 4503599627370496
  %53 = xor i1 %51, true
  %54 = zext i1 %53 to i64
  %55 = shl i64 %52, %54
  %56 = add i64 %55, 35184372088832
  %57 = lshr i64 %56, 46
  %58 = add nsw i64 %57, -91
  %59 = zext i1 %51 to i32
  %60 = add nsw i32 %39, -1012
  %61 = add nsw i32 %60, %50
  %62 = sub nsw i32 %61, %46
  %63 = add nsw i32 %62, %59
  %64 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %58, i32 0
  %65 = load double, double* %64, align 16
  %66 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %58, i32 1
  %67 = load double, double* %66, align 8
  %68 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %58
  %69 = load i16, i16* %68, align 2, !noalias !62
  %70 = zext i16 %69 to i64
  %71 = mul i64 %55, %70
  %72 = add i64 %71, -9223372036317904896
  %73 = lshr i64 %72, 30
  %74 = trunc i64 %73 to i32
  %75 = and i64 %72, 3221225472
  %76 = sub i64 %71, %75
  %77 = trunc i64 %76 to i32
  %78 = sitofp i32 %74 to double
  %79 = fmul double %78, 0x3DE0000000000000
  %80 = sitofp i32 %77 to double
  %81 = fmul double %80, 0x3C00000000000000
  %82 = fadd double %79, %81
  %83 = fmul double %82, %82
  %84 = sitofp i32 %63 to double
  %85 = fmul double %84, 0x3FE62E42FF000000
  %86 = fadd double %85, %65
  %87 = fadd double %86, %79
  %88 = fmul double %79, 5.000000e-01
  %89 = fmul double %79, %88
  %90 = fsub double %81, %89
  %91 = fadd double %87, %90
  %92 = fsub double %87, %91
  %93 = fadd double %90, %92
  %94 = fmul double %82, 2.500000e-01
  %95 = fsub double 0x3FD5555555555555, %94
  %96 = fmul double %82, 0x3FC5555555555555
  %97 = fsub double 2.000000e-01, %96
  %98 = fmul double %82, 1.250000e-01
  %99 = fsub double 0x3FC2492492492492, %98
  %100 = fmul double %83, 0x3FBC71C71C71C71C
  %101 = fadd double %99, %100
  %102 = fmul double %83, %101
  %103 = fadd double %97, %102
  %104 = fmul double %83, %103
  %105 = fadd double %95, %104
  %106 = fmul double %84, 0x3DC718432A1B0E26
  %107 = fsub double %67, %106
  %108 = fadd double %107, %93
  %109 = fmul double %81, 5.000000e-01
  %110 = fadd double %79, %82
  %111 = fmul double %109, %110
  %112 = fsub double %108, %111
  %113 = fmul double %82, %83
  %114 = fmul double %113, %105
  %115 = fadd double %112, %114
  %116 = fadd double %27, %35
  %117 = fdiv double %116, %33
  %118 = fadd double %91, 0.000000e+00
  %119 = fsub double %91, %118
  %120 = fadd double %119, 0.000000e+00
  %121 = fadd double %117, %115
  %122 = fadd double %120, %121
  %123 = fsub double %118, %118
  %124 = fadd double %123, 0.000000e+00
  %125 = fadd double %122, 0.000000e+00
  %126 = fadd double %124, %125
  %127 = fadd double %118, %126
  %128 = fmul double %127, 5.000000e-01
  %129 = add nsw i64 %3, -9218868437227405313
  %130 = icmp ult i64 %129, -4737786807993761793
  br i1 %130, label %140, label %131

131:                                              ; preds = %1
  %132 = icmp ugt i64 %3, 4607182418800017408
  br i1 %132, label %140, label %133

133:                                              ; preds = %131
  %134 = icmp eq i64 %3, 4607182418800017408
  %135 = bitcast double %128 to i64
  %136 = select i1 %134, i64 9218868437227405312, i64 %135
  %137 = and i64 %2, -9223372036854775808
  %138 = xor i64 %136, %137
  %139 = bitcast i64 %138 to double
  br label %140

140:                                              ; preds = %1, %131, %133
  %141 = phi double [ %0, %1 ], [ %139, %133 ], [ 0xFFF8000000000000, %131 ]
  ret double %141
}

; Function Attrs: nofree norecurse nosync nounwind readnone
define dso_local double @erf(double noundef %0) local_unnamed_addr #15 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %215, label %5

5:                                                ; preds = %1
  %6 = icmp ult i64 %3, 4618441417868443648
  br i1 %6, label %11, label %7

7:                                                ; preds = %5
  %8 = and i64 %2, -9223372036854775808
  %9 = or i64 %8, 4607182418800017408
  %10 = bitcast i64 %9 to double
  br label %215

11:                                               ; preds = %5
  %12 = icmp ult i64 %3, 553942754166571008
  %13 = bitcast i64 %3 to double
  %14 = select i1 %12, double 0x4C70000000000000, double 1.000000e+00
  %15 = fmul double %14, %13
  %16 = bitcast double %15 to i64
  %17 = and i64 %16, -134217728
  %18 = bitcast i64 %17 to double
  %19 = fmul double %18, %18
  %20 = fsub double %15, %18
  %21 = fmul double %20, %18
  %22 = fmul double %15, %20
  %23 = fadd double %21, %22
  %24 = fadd double %19, %23
  %25 = fsub double %19, %24
  %26 = fadd double %23, %25
  %27 = fmul double %15, 0x3BF0000000000000
  %28 = fcmp ogt double %15, %27
  br i1 %28, label %29, label %40

29:                                               ; preds = %11
  %30 = bitcast double %24 to i64
  %31 = and i64 %30, -134217728
  %32 = bitcast i64 %31 to double
  %33 = fsub double %24, %32
  %34 = fadd double %26, %33
  br label %163

35:                                               ; preds = %163
  %36 = bitcast double %207 to i64
  %37 = and i64 %36, -134217728
  %38 = bitcast i64 %37 to double
  %39 = fsub double %207, %38
  br label %40

40:                                               ; preds = %35, %11
  %41 = phi double [ %39, %35 ], [ %20, %11 ]
  %42 = phi double [ %38, %35 ], [ %18, %11 ]
  %43 = phi double [ %207, %35 ], [ %15, %11 ]
  %44 = phi double [ %211, %35 ], [ -0.000000e+00, %11 ]
  %45 = fmul double %24, 0x40671547652B82FE
  %46 = fadd double %45, 0x4338000000000000
  %47 = fadd double %46, 0xC338000000000000
  %48 = bitcast double %46 to i64
  %49 = trunc i64 %48 to i32
  %50 = ashr i32 %49, 7
  %51 = and i64 %48, 127
  %52 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %51, i32 0
  %53 = load double, double* %52, align 16, !noalias !65
  %54 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %51, i32 1
  %55 = load double, double* %54, align 8, !noalias !65
  %56 = fmul double %47, 0x3F762E42FF000000
  %57 = fsub double %24, %56
  %58 = fmul double %47, 0x3D5718432A1B0E26
  %59 = fadd double %58, %57
  %60 = fmul double %59, %59
  %61 = icmp slt i32 %49, 25600
  %62 = sub nsw i32 1023, %50
  %63 = select i1 %61, i32 %62, i32 823
  %64 = zext i32 %63 to i64
  %65 = shl i64 %64, 52
  %66 = bitcast i64 %65 to double
  %67 = fmul double %59, 0x3FC5555555555555
  %68 = fadd double %67, 5.000000e-01
  %69 = fmul double %59, 0x3F81111111111111
  %70 = fadd double %69, 0x3FA5555555555555
  %71 = fmul double %60, 0x3F56C16C16C16C17
  %72 = fadd double %70, %71
  %73 = fmul double %60, %72
  %74 = fadd double %68, %73
  %75 = fmul double %60, %74
  %76 = fneg double %66
  %77 = bitcast double %53 to i64
  %78 = and i64 %77, 9223372036854775807
  %79 = bitcast double %76 to i64
  %80 = and i64 %79, 9223372036854775807
  %81 = icmp ult i64 %78, %80
  %82 = select i1 %81, double %76, double %53
  %83 = select i1 %81, double %53, double %76
  %84 = fadd double %82, %83
  %85 = fsub double %82, %84
  %86 = fadd double %83, %85
  %87 = bitcast double %57 to i64
  %88 = and i64 %87, -134217728
  %89 = bitcast i64 %88 to double
  %90 = fmul double %53, %89
  %91 = fadd double %90, %84
  %92 = fsub double %84, %91
  %93 = fadd double %90, %92
  %94 = fadd double %59, 1.000000e+00
  %95 = fmul double %94, %55
  %96 = fsub double %57, %89
  %97 = fadd double %58, %96
  %98 = fmul double %97, %53
  %99 = fadd double %98, %95
  %100 = fadd double %53, %55
  %101 = fmul double %75, %100
  %102 = fadd double %99, %101
  %103 = fadd double %86, %93
  %104 = fadd double %102, %103
  %105 = fadd double %91, %104
  %106 = fsub double %91, %105
  %107 = fadd double %104, %106
  %108 = bitcast double %105 to i64
  %109 = and i64 %108, 9223372036854775807
  %110 = and i64 %65, 9218868437227405312
  %111 = icmp ult i64 %109, %110
  %112 = select i1 %111, double %66, double %105
  %113 = select i1 %111, double %105, double %66
  %114 = fadd double %112, %113
  %115 = fsub double %112, %114
  %116 = fadd double %113, %115
  %117 = fadd double %107, %116
  %118 = fmul double %26, %114
  %119 = fadd double %118, %117
  %120 = fmul double %42, 0x3FF20DD750000000
  %121 = fadd double %41, %44
  %122 = fmul double %121, 0x3FF20DD750000000
  %123 = fadd double %43, %44
  %124 = fmul double %123, 0x3E10A6DB446B8EA4
  %125 = fadd double %124, %122
  %126 = fadd double %114, %119
  %127 = fdiv double 1.000000e+00, %126
  %128 = fadd double %120, %125
  %129 = fmul double %128, %127
  %130 = bitcast double %129 to i64
  %131 = and i64 %130, -134217728
  %132 = bitcast i64 %131 to double
  %133 = bitcast double %114 to i64
  %134 = and i64 %133, -134217728
  %135 = bitcast i64 %134 to double
  %136 = fmul double %135, %132
  %137 = fsub double %120, %136
  %138 = fadd double %125, %137
  %139 = fsub double %114, %135
  %140 = fadd double %139, %119
  %141 = fmul double %140, %132
  %142 = fsub double %138, %141
  %143 = fmul double %127, %142
  %144 = fadd double %143, %132
  %145 = sub nsw i32 0, %50
  %146 = select i1 %12, i32 -200, i32 %145
  %147 = ashr i32 %146, 1
  %148 = add nsw i32 %147, 1023
  %149 = zext i32 %148 to i64
  %150 = shl i64 %149, 52
  %151 = bitcast i64 %150 to double
  %152 = fmul double %144, %151
  %153 = add nsw i32 %146, 1023
  %154 = sub nsw i32 %153, %147
  %155 = zext i32 %154 to i64
  %156 = shl i64 %155, 52
  %157 = bitcast i64 %156 to double
  %158 = fmul double %152, %157
  %159 = bitcast double %158 to i64
  %160 = and i64 %2, -9223372036854775808
  %161 = xor i64 %160, %159
  %162 = bitcast i64 %161 to double
  br label %215

163:                                              ; preds = %163, %29
  %164 = phi double [ -0.000000e+00, %29 ], [ %199, %163 ]
  %165 = phi double [ %15, %29 ], [ %197, %163 ]
  %166 = phi double [ -0.000000e+00, %29 ], [ %211, %163 ]
  %167 = phi double [ %15, %29 ], [ %207, %163 ]
  %168 = phi i32 [ 3, %29 ], [ %212, %163 ]
  %169 = bitcast double %165 to i64
  %170 = and i64 %169, -134217728
  %171 = bitcast i64 %170 to double
  %172 = fmul double %32, %171
  %173 = fsub double %165, %171
  %174 = fadd double %164, %173
  %175 = fmul double %174, %32
  %176 = fadd double %164, %165
  %177 = fmul double %34, %176
  %178 = fadd double %177, %175
  %179 = sitofp i32 %168 to double
  %180 = fmul double %179, 5.000000e-01
  %181 = fdiv double 1.000000e+00, %180
  %182 = fadd double %172, %178
  %183 = fmul double %181, %182
  %184 = bitcast double %183 to i64
  %185 = and i64 %184, -134217728
  %186 = bitcast i64 %185 to double
  %187 = bitcast double %180 to i64
  %188 = and i64 %187, -134217728
  %189 = bitcast i64 %188 to double
  %190 = fmul double %189, %186
  %191 = fsub double %172, %190
  %192 = fadd double %178, %191
  %193 = fsub double %180, %189
  %194 = fmul double %193, %186
  %195 = fsub double %192, %194
  %196 = fmul double %181, %195
  %197 = fadd double %196, %186
  %198 = fsub double %186, %197
  %199 = fadd double %196, %198
  %200 = bitcast double %167 to i64
  %201 = and i64 %200, 9223372036854775807
  %202 = bitcast double %197 to i64
  %203 = and i64 %202, 9223372036854775807
  %204 = icmp ult i64 %201, %203
  %205 = select i1 %204, double %197, double %167
  %206 = select i1 %204, double %167, double %197
  %207 = fadd double %205, %206
  %208 = fsub double %205, %207
  %209 = fadd double %206, %208
  %210 = fadd double %166, %199
  %211 = fadd double %210, %209
  %212 = add i32 %168, 2
  %213 = fmul double %207, 0x3BF0000000000000
  %214 = fcmp ogt double %197, %213
  br i1 %214, label %163, label %35, !llvm.loop !68

215:                                              ; preds = %1, %7, %40
  %216 = phi double [ %162, %40 ], [ %10, %7 ], [ %0, %1 ]
  ret double %216
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #9 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = and i64 %3, 4503599627370495
  %8 = icmp eq i32 %6, 0
  %9 = select i1 %8, i64 0, i64 4503599627370496
  %10 = or i64 %9, %7
  %11 = or i64 %10, 1
  %12 = tail call i64 @llvm.ctlz.i64(i64 %11, i1 true) #20, !range !30
  %13 = trunc i64 %12 to i32
  %14 = add nuw nsw i64 %12, 4294967285
  %15 = and i64 %14, 4294967295
  %16 = shl i64 %10, %15
  %17 = zext i1 %8 to i32
  %18 = icmp ugt i64 %16, 6368371348078591
  %19 = or i64 %16, 4503599627370496
  %20 = xor i1 %18, true
  %21 = zext i1 %20 to i64
  %22 = shl i64 %19, %21
  %23 = add i64 %22, 35184372088832
  %24 = lshr i64 %23, 46
  %25 = add nsw i64 %24, -91
  %26 = zext i1 %18 to i32
  %27 = add nsw i32 %6, -1012
  %28 = add nsw i32 %27, %17
  %29 = sub nsw i32 %28, %13
  %30 = add nsw i32 %29, %26
  %31 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 0
  %32 = load double, double* %31, align 16
  %33 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 1
  %34 = load double, double* %33, align 8
  %35 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %25
  %36 = load i16, i16* %35, align 2, !noalias !69
  %37 = zext i16 %36 to i64
  %38 = mul i64 %22, %37
  %39 = add i64 %38, -9223372036317904896
  %40 = lshr i64 %39, 30
  %41 = trunc i64 %40 to i32
  %42 = and i64 %39, 3221225472
  %43 = sub i64 %38, %42
  %44 = trunc i64 %43 to i32
  %45 = sitofp i32 %41 to double
  %46 = fmul double %45, 0x3DE0000000000000
  %47 = sitofp i32 %44 to double
  %48 = fmul double %47, 0x3C00000000000000
  %49 = fadd double %46, %48
  %50 = fmul double %49, %49
  %51 = sitofp i32 %30 to double
  %52 = fmul double %51, 0x3FE62E42FF000000
  %53 = fadd double %52, %32
  %54 = fadd double %53, %46
  %55 = fmul double %46, 5.000000e-01
  %56 = fmul double %46, %55
  %57 = fsub double %48, %56
  %58 = fadd double %54, %57
  %59 = fsub double %54, %58
  %60 = fadd double %57, %59
  %61 = fmul double %49, 2.500000e-01
  %62 = fsub double 0x3FD5555555555555, %61
  %63 = fmul double %49, 0x3FC5555555555555
  %64 = fsub double 2.000000e-01, %63
  %65 = fmul double %49, 1.250000e-01
  %66 = fsub double 0x3FC2492492492492, %65
  %67 = fmul double %50, 0x3FBC71C71C71C71C
  %68 = fadd double %66, %67
  %69 = fmul double %50, %68
  %70 = fadd double %64, %69
  %71 = fmul double %50, %70
  %72 = fadd double %62, %71
  %73 = fmul double %51, 0x3DC718432A1B0E26
  %74 = fsub double %34, %73
  %75 = fadd double %74, %60
  %76 = fmul double %48, 5.000000e-01
  %77 = fadd double %46, %49
  %78 = fmul double %76, %77
  %79 = fsub double %75, %78
  %80 = fmul double %49, %50
  %81 = fmul double %80, %72
  %82 = fadd double %79, %81
  %83 = bitcast double %1 to i64
  %84 = and i64 %83, 9223372036854775807
  %85 = icmp ult i64 %84, 4922434392715952128
  %86 = and i64 %83, -9223372036854775808
  %87 = or i64 %86, 4922434392715952128
  %88 = bitcast i64 %87 to double
  %89 = select i1 %85, double %1, double %88
  %90 = bitcast double %58 to i64
  %91 = and i64 %90, -134217728
  %92 = bitcast i64 %91 to double
  %93 = bitcast double %89 to i64
  %94 = and i64 %93, -134217728
  %95 = bitcast i64 %94 to double
  %96 = fmul double %95, %92
  %97 = fsub double %58, %92
  %98 = fadd double %97, %82
  %99 = fmul double %98, %95
  %100 = fadd double %58, %82
  %101 = fsub double %89, %95
  %102 = fmul double %101, %100
  %103 = fadd double %99, %102
  %104 = fadd double %96, %103
  %105 = fsub double %96, %104
  %106 = fadd double %103, %105
  %107 = bitcast double %104 to i64
  %108 = and i64 %107, 9223301668110598144
  %109 = icmp ult i64 %108, 4652007308841189376
  %110 = and i64 %107, -9223372036854775808
  %111 = or i64 %110, 4652007308841189376
  %112 = bitcast i64 %111 to double
  %113 = select i1 %109, double %104, double %112
  %114 = select i1 %109, double %106, double 0.000000e+00
  %115 = fmul double %113, 0x40671547652B82FE
  %116 = fadd double %115, 0x4338000000000000
  %117 = fadd double %116, 0xC338000000000000
  %118 = bitcast double %116 to i64
  %119 = trunc i64 %118 to i32
  %120 = lshr i32 %119, 7
  %121 = and i64 %118, 127
  %122 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %121, i32 0
  %123 = load double, double* %122, align 16
  %124 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %121, i32 1
  %125 = load double, double* %124, align 8
  %126 = fmul double %117, 0x3F762E42FF000000
  %127 = fsub double %113, %126
  %128 = fmul double %117, 0x3D5718432A1B0E26
  %129 = fadd double %114, %128
  %130 = fadd double %127, %129
  %131 = fmul double %130, %130
  %132 = fmul double %130, 0x3FC5555555555555
  %133 = fadd double %132, 5.000000e-01
  %134 = fmul double %130, 0x3F81111111111111
  %135 = fadd double %134, 0x3FA5555555555555
  %136 = fmul double %131, %135
  %137 = fadd double %133, %136
  %138 = fmul double %131, %137
  %139 = fadd double %130, %138
  %140 = fadd double %123, %125
  %141 = fmul double %140, %139
  %142 = fadd double %125, %141
  %143 = fadd double %123, %142
  %144 = ashr i32 %119, 8
  %145 = add nsw i32 %144, 1023
  %146 = zext i32 %145 to i64
  %147 = shl i64 %146, 52
  %148 = bitcast i64 %147 to double
  %149 = fmul double %143, %148
  %150 = add nuw nsw i32 %120, 1023
  %151 = sub nsw i32 %150, %144
  %152 = zext i32 %151 to i64
  %153 = shl i64 %152, 52
  %154 = bitcast i64 %153 to double
  %155 = fmul double %149, %154
  %156 = lshr i64 %83, 52
  %157 = trunc i64 %156 to i32
  %158 = and i32 %157, 2047
  %159 = add nsw i32 %158, -1076
  %160 = icmp ult i32 %159, -53
  %161 = add nsw i32 %158, -1012
  %162 = zext i32 %161 to i64
  %163 = shl i64 %83, %162
  %164 = select i1 %160, i64 0, i64 %163
  %165 = icmp ugt i32 %158, 1022
  %166 = and i64 %164, 9223372036854775807
  %167 = icmp eq i64 %166, 0
  %168 = select i1 %165, i1 %167, i1 false
  %169 = icmp slt i64 %164, 0
  %170 = icmp eq i64 %84, 0
  %171 = icmp eq i64 %3, 4607182418800017408
  %172 = or i1 %171, %170
  br i1 %172, label %201, label %173

173:                                              ; preds = %2
  %174 = and i64 %3, 9223372036854775807
  %175 = icmp ugt i64 %174, 9218868437227405312
  %176 = icmp ugt i64 %84, 9218868437227405312
  %177 = or i1 %175, %176
  br i1 %177, label %178, label %180

178:                                              ; preds = %173
  %179 = select i1 %175, double %0, double %1
  br label %201

180:                                              ; preds = %173
  %181 = icmp eq i64 %174, 0
  %182 = and i64 %3, 9218868437227405312
  %183 = icmp eq i64 %182, 9218868437227405312
  %184 = or i1 %181, %183
  br i1 %184, label %185, label %189

185:                                              ; preds = %180
  %186 = icmp slt i64 %83, 0
  %187 = xor i1 %181, %186
  %188 = select i1 %187, double 0.000000e+00, double 0x7FF0000000000000
  br label %192

189:                                              ; preds = %180
  %190 = icmp sgt i64 %3, -1
  %191 = select i1 %190, i1 true, i1 %168
  br i1 %191, label %192, label %201

192:                                              ; preds = %189, %185
  %193 = phi double [ %188, %185 ], [ %155, %189 ]
  %194 = icmp slt i64 %3, 0
  %195 = select i1 %194, i1 %168, i1 false
  %196 = select i1 %195, i1 %169, i1 false
  %197 = bitcast double %193 to i64
  %198 = select i1 %196, i64 -9223372036854775808, i64 0
  %199 = xor i64 %198, %197
  %200 = bitcast i64 %199 to double
  br label %201

201:                                              ; preds = %2, %178, %189, %192
  %202 = phi double [ %179, %178 ], [ %200, %192 ], [ 1.000000e+00, %2 ], [ 0xFFF8000000000000, %189 ]
  ret double %202
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @cbrt(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ne i64 %3, 0
  %5 = and i64 %2, 9218868437227405312
  %6 = icmp ne i64 %5, 9218868437227405312
  %7 = and i1 %4, %6
  br i1 %7, label %8, label %143

8:                                                ; preds = %1
  %9 = lshr i64 %2, 52
  %10 = trunc i64 %9 to i32
  %11 = and i32 %10, 2047
  %12 = and i64 %2, 4503599627370495
  %13 = icmp eq i32 %11, 0
  %14 = select i1 %13, i64 0, i64 4503599627370496
  %15 = or i64 %14, %12
  %16 = or i64 %15, 1
  %17 = tail call i64 @llvm.ctlz.i64(i64 %16, i1 true) #20, !range !30
  %18 = trunc i64 %17 to i32
  %19 = add nuw nsw i64 %17, 4294967285
  %20 = and i64 %19, 4294967295
  %21 = shl i64 %15, %20
  %22 = zext i1 %13 to i32
  %23 = icmp ugt i64 %21, 6368371348078591
  %24 = or i64 %21, 4503599627370496
  %25 = xor i1 %23, true
  %26 = zext i1 %25 to i64
  %27 = shl i64 %24, %26
  %28 = add i64 %27, 35184372088832
  %29 = lshr i64 %28, 46
  %30 = add nsw i64 %29, -91
  %31 = zext i1 %23 to i32
  %32 = add nsw i32 %11, -1012
  %33 = add nsw i32 %32, %22
  %34 = sub nsw i32 %33, %18
  %35 = add nsw i32 %34, %31
  %36 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %30, i32 0
  %37 = load double, double* %36, align 16
  %38 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %30, i32 1
  %39 = load double, double* %38, align 8
  %40 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %30
  %41 = load i16, i16* %40, align 2, !noalias !72
  %42 = zext i16 %41 to i64
  %43 = mul i64 %27, %42
  %44 = add i64 %43, -9223372036317904896
  %45 = lshr i64 %44, 30
  %46 = trunc i64 %45 to i32
  %47 = and i64 %44, 3221225472
  %48 = sub i64 %43, %47
  %49 = trunc i64 %48 to i32
  %50 = sitofp i32 %46 to double
  %51 = fmul double %50, 0x3DE0000000000000
  %52 = sitofp i32 %49 to double
  %53 = fmul double %52, 0x3C00000000000000
  %54 = fadd double %51, %53
  %55 = fmul double %54, %54
  %56 = sitofp i32 %35 to double
  %57 = fmul double %56, 0x3FE62E42FF000000
  %58 = fadd double %57, %37
  %59 = fadd double %58, %51
  %60 = fmul double %51, 5.000000e-01
  %61 = fmul double %51, %60
  %62 = fsub double %53, %61
  %63 = fadd double %59, %62
  %64 = fsub double %59, %63
  %65 = fadd double %62, %64
  %66 = fmul double %54, 2.500000e-01
  %67 = fsub double 0x3FD5555555555555, %66
  %68 = fmul double %54, 0x3FC5555555555555
  %69 = fsub double 2.000000e-01, %68
  %70 = fmul double %54, 1.250000e-01
  %71 = fsub double 0x3FC2492492492492, %70
  %72 = fmul double %55, 0x3FBC71C71C71C71C
  %73 = fadd double %71, %72
  %74 = fmul double %55, %73
  %75 = fadd double %69, %74
  %76 = fmul double %55, %75
  %77 = fadd double %67, %76
  %78 = fmul double %56, 0x3DC718432A1B0E26
  %79 = fsub double %39, %78
  %80 = fadd double %79, %65
  %81 = fmul double %53, 5.000000e-01
  %82 = fadd double %51, %54
  %83 = fmul double %81, %82
  %84 = fsub double %80, %83
  %85 = fmul double %54, %55
  %86 = fmul double %85, %77
  %87 = fadd double %84, %86
  %88 = bitcast double %63 to i64
  %89 = and i64 %88, -134217728
  %90 = bitcast i64 %89 to double
  %91 = fmul double %90, 0x3FD5555550000000
  %92 = fsub double %63, %90
  %93 = fadd double %92, %87
  %94 = fmul double %93, 0x3FD5555550000000
  %95 = fadd double %63, %87
  %96 = fmul double %95, 0x3E35555555555555
  %97 = fadd double %94, %96
  %98 = fmul double %91, 0x40671547652B82FE
  %99 = fadd double %98, 0x4338000000000000
  %100 = fadd double %99, 0xC338000000000000
  %101 = bitcast double %99 to i64
  %102 = trunc i64 %101 to i32
  %103 = lshr i32 %102, 7
  %104 = and i64 %101, 127
  %105 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %104, i32 0
  %106 = load double, double* %105, align 16
  %107 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %104, i32 1
  %108 = load double, double* %107, align 8
  %109 = fmul double %100, 0x3F762E42FF000000
  %110 = fsub double %91, %109
  %111 = fmul double %100, 0x3D5718432A1B0E26
  %112 = fadd double %111, %97
  %113 = fadd double %110, %112
  %114 = fmul double %113, %113
  %115 = fmul double %113, 0x3FC5555555555555
  %116 = fadd double %115, 5.000000e-01
  %117 = fmul double %113, 0x3F81111111111111
  %118 = fadd double %117, 0x3FA5555555555555
  %119 = fmul double %114, %118
  %120 = fadd double %116, %119
  %121 = fmul double %114, %120
  %122 = fadd double %113, %121
  %123 = fadd double %106, %108
  %124 = fmul double %123, %122
  %125 = fadd double %108, %124
  %126 = fadd double %106, %125
  %127 = ashr i32 %102, 8
  %128 = add nsw i32 %127, 1023
  %129 = zext i32 %128 to i64
  %130 = shl i64 %129, 52
  %131 = bitcast i64 %130 to double
  %132 = fmul double %126, %131
  %133 = add nuw nsw i32 %103, 1023
  %134 = sub nsw i32 %133, %127
  %135 = zext i32 %134 to i64
  %136 = shl i64 %135, 52
  %137 = bitcast i64 %136 to double
  %138 = fmul double %132, %137
  %139 = bitcast double %138 to i64
  %140 = and i64 %2, -9223372036854775808
  %141 = xor i64 %140, %139
  %142 = bitcast i64 %141 to double
  br label %143

143:                                              ; preds = %1, %8
  %144 = phi double [ %142, %8 ], [ %0, %1 ]
  ret double %144
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local double @sin(double noundef %0) local_unnamed_addr #5 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4605200834963974390
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = bitcast i64 %3 to double
  br label %94

7:                                                ; preds = %1
  %8 = lshr i64 %2, 52
  %9 = trunc i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp ult i32 %10, 1022
  %12 = add nsw i32 %10, -1013
  %13 = select i1 %11, i32 0, i32 %12
  %14 = lshr i32 %13, 6
  %15 = and i32 %13, 63
  %16 = and i64 %2, 4503599627370495
  %17 = or i64 %16, 4503599627370496
  %18 = zext i64 %17 to i128
  %19 = zext i32 %14 to i64
  %20 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %19
  %21 = load i64, i64* %20, align 8, !noalias !75
  %22 = zext i32 %15 to i64
  %23 = shl i64 %21, %22
  %24 = add nuw nsw i32 %14, 1
  %25 = zext i32 %24 to i64
  %26 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %25
  %27 = load i64, i64* %26, align 8, !noalias !75
  %28 = lshr i64 %27, 1
  %29 = xor i32 %15, 63
  %30 = zext i32 %29 to i64
  %31 = lshr i64 %28, %30
  %32 = or i64 %31, %23
  %33 = zext i64 %32 to i128
  %34 = shl nuw i128 %33, 64
  %35 = shl i64 %27, %22
  %36 = add nuw nsw i32 %14, 2
  %37 = zext i32 %36 to i64
  %38 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %37
  %39 = load i64, i64* %38, align 8, !noalias !75
  %40 = lshr i64 %39, 1
  %41 = lshr i64 %40, %30
  %42 = or i64 %41, %35
  %43 = zext i64 %42 to i128
  %44 = shl i64 %39, %22
  %45 = add nuw nsw i32 %14, 3
  %46 = zext i32 %45 to i64
  %47 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %46
  %48 = load i64, i64* %47, align 8, !noalias !75
  %49 = lshr i64 %48, 1
  %50 = lshr i64 %49, %30
  %51 = or i64 %50, %44
  %52 = zext i64 %51 to i128
  %53 = mul nuw nsw i128 %52, %18
  %54 = lshr i128 %53, 64
  %55 = or i128 %34, %43
  %56 = mul i128 %55, %18
  %57 = add i128 %54, %56
  %58 = lshr i128 %57, 125
  %59 = trunc i128 %58 to i32
  %60 = add nuw nsw i32 %59, 1
  %61 = lshr i32 %60, 1
  %62 = shl i128 %57, 2
  %63 = ashr i128 %62, 75
  %64 = trunc i128 %63 to i64
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x3CA0000000000000
  %67 = lshr i128 %62, 22
  %68 = trunc i128 %67 to i64
  %69 = and i64 %68, 9007199254740991
  %70 = sitofp i64 %69 to double
  %71 = fmul double %70, 0x3950000000000000
  %72 = fadd double %66, %71
  %73 = fsub double %66, %72
  %74 = fadd double %71, %73
  %75 = trunc i128 %62 to i32
  %76 = and i32 %75, 4194300
  %77 = sitofp i32 %76 to double
  %78 = fmul double %77, 0x37F0000000000000
  %79 = fadd double %78, %74
  %80 = fadd double %72, %79
  %81 = fsub double %72, %80
  %82 = fadd double %79, %81
  %83 = bitcast double %80 to i64
  %84 = and i64 %83, -134217728
  %85 = bitcast i64 %84 to double
  %86 = fmul double %85, 0x3FF921FB50000000
  %87 = fsub double %80, %85
  %88 = fadd double %82, %87
  %89 = fmul double %88, 0x3FF921FB50000000
  %90 = fadd double %80, %82
  %91 = fmul double %90, 0x3E5110B4611A6263
  %92 = fadd double %91, %89
  %93 = bitcast double %92 to i64
  br label %94

94:                                               ; preds = %5, %7
  %95 = phi double [ %6, %5 ], [ %86, %7 ]
  %96 = phi i32 [ 0, %5 ], [ %61, %7 ]
  %97 = phi i64 [ -9223372036854775808, %5 ], [ %93, %7 ]
  %98 = and i32 %96, 1
  %99 = bitcast double %95 to i64
  %100 = icmp slt i64 %99, 0
  %101 = and i64 %99, -9223372036854775808
  %102 = and i64 %99, 9223372036854775807
  %103 = bitcast i64 %102 to double
  %104 = xor i64 %101, %97
  %105 = bitcast i64 %104 to double
  %106 = fadd double %103, 0x42D8000000000000
  %107 = bitcast double %106 to i64
  %108 = and i64 %107, 63
  %109 = zext i32 %98 to i64
  %110 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %109, i32 0
  %111 = load double, double* %110, align 16
  %112 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %109, i32 1
  %113 = load double, double* %112, align 8
  %114 = icmp eq i32 %98, 0
  %115 = xor i32 %98, 1
  %116 = zext i32 %115 to i64
  %117 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %116, i32 0
  %118 = bitcast double* %117 to i64*
  %119 = load i64, i64* %118, align 16
  %120 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %116, i32 1
  %121 = bitcast double* %120 to i64*
  %122 = load i64, i64* %121, align 8
  %123 = zext i32 %96 to i64
  %124 = shl i64 %123, 63
  %125 = xor i64 %119, %124
  %126 = bitcast i64 %125 to double
  %127 = xor i64 %122, %124
  %128 = bitcast i64 %127 to double
  %129 = fadd double %106, 0xC2D8000000000000
  %130 = fsub double %103, %129
  %131 = fadd double %130, %105
  %132 = fmul double %131, %131
  %133 = fmul double %132, 0x3F56C16C16C16C17
  %134 = fsub double 0x3FA5555555555555, %133
  %135 = fmul double %132, %134
  %136 = fadd double %135, -5.000000e-01
  %137 = fmul double %132, 0x3F2A01A01A01A01A
  %138 = fsub double 0x3F81111111111111, %137
  %139 = fmul double %132, %138
  %140 = fadd double %139, 0xBFC5555555555555
  %141 = bitcast double %130 to i64
  %142 = and i64 %141, -134217728
  %143 = bitcast i64 %142 to double
  %144 = fmul double %126, %143
  %145 = fadd double %111, %144
  %146 = fsub double %111, %145
  %147 = fadd double %144, %146
  %148 = fsub double %130, %143
  %149 = fadd double %148, %105
  %150 = fmul double %149, %126
  %151 = fadd double %113, %150
  %152 = fmul double %131, %128
  %153 = fadd double %152, %151
  %154 = fadd double %111, %113
  %155 = fmul double %154, %136
  %156 = fadd double %126, %128
  %157 = fmul double %131, %156
  %158 = fmul double %157, %140
  %159 = fadd double %155, %158
  %160 = fmul double %132, %159
  %161 = fadd double %153, %160
  %162 = fadd double %147, %161
  %163 = and i1 %100, %114
  %164 = and i32 %96, 2
  %165 = icmp ne i32 %164, 0
  %166 = xor i1 %165, %163
  %167 = bitcast double %145 to i64
  %168 = select i1 %166, i64 -9223372036854775808, i64 0
  %169 = xor i64 %168, %167
  %170 = bitcast i64 %169 to double
  %171 = bitcast double %162 to i64
  %172 = xor i64 %168, %171
  %173 = bitcast i64 %172 to double
  %174 = fadd double %170, %173
  %175 = bitcast double %174 to i64
  %176 = and i64 %2, -9223372036854775808
  %177 = xor i64 %176, %175
  %178 = bitcast i64 %177 to double
  %179 = icmp ugt i64 %3, 9218868437227405312
  %180 = and i64 %2, 9218868437227405312
  %181 = icmp eq i64 %180, 9218868437227405312
  %182 = select i1 %181, double 0xFFF8000000000000, double %178
  %183 = select i1 %179, double %0, double %182
  ret double %183
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local double @cos(double noundef %0) local_unnamed_addr #5 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4605200834963974390
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = bitcast i64 %3 to double
  br label %95

7:                                                ; preds = %1
  %8 = lshr i64 %2, 52
  %9 = trunc i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp ult i32 %10, 1022
  %12 = add nsw i32 %10, -1013
  %13 = select i1 %11, i32 0, i32 %12
  %14 = lshr i32 %13, 6
  %15 = and i32 %13, 63
  %16 = and i64 %2, 4503599627370495
  %17 = or i64 %16, 4503599627370496
  %18 = zext i64 %17 to i128
  %19 = zext i32 %14 to i64
  %20 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %19
  %21 = load i64, i64* %20, align 8, !noalias !80
  %22 = zext i32 %15 to i64
  %23 = shl i64 %21, %22
  %24 = add nuw nsw i32 %14, 1
  %25 = zext i32 %24 to i64
  %26 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %25
  %27 = load i64, i64* %26, align 8, !noalias !80
  %28 = lshr i64 %27, 1
  %29 = xor i32 %15, 63
  %30 = zext i32 %29 to i64
  %31 = lshr i64 %28, %30
  %32 = or i64 %31, %23
  %33 = zext i64 %32 to i128
  %34 = shl nuw i128 %33, 64
  %35 = shl i64 %27, %22
  %36 = add nuw nsw i32 %14, 2
  %37 = zext i32 %36 to i64
  %38 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %37
  %39 = load i64, i64* %38, align 8, !noalias !80
  %40 = lshr i64 %39, 1
  %41 = lshr i64 %40, %30
  %42 = or i64 %41, %35
  %43 = zext i64 %42 to i128
  %44 = shl i64 %39, %22
  %45 = add nuw nsw i32 %14, 3
  %46 = zext i32 %45 to i64
  %47 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %46
  %48 = load i64, i64* %47, align 8, !noalias !80
  %49 = lshr i64 %48, 1
  %50 = lshr i64 %49, %30
  %51 = or i64 %50, %44
  %52 = zext i64 %51 to i128
  %53 = mul nuw nsw i128 %52, %18
  %54 = lshr i128 %53, 64
  %55 = or i128 %34, %43
  %56 = mul i128 %55, %18
  %57 = add i128 %54, %56
  %58 = lshr i128 %57, 125
  %59 = trunc i128 %58 to i32
  %60 = add nuw nsw i32 %59, 1
  %61 = lshr i32 %60, 1
  %62 = shl i128 %57, 2
  %63 = ashr i128 %62, 75
  %64 = trunc i128 %63 to i64
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x3CA0000000000000
  %67 = lshr i128 %62, 22
  %68 = trunc i128 %67 to i64
  %69 = and i64 %68, 9007199254740991
  %70 = sitofp i64 %69 to double
  %71 = fmul double %70, 0x3950000000000000
  %72 = fadd double %66, %71
  %73 = fsub double %66, %72
  %74 = fadd double %71, %73
  %75 = trunc i128 %62 to i32
  %76 = and i32 %75, 4194300
  %77 = sitofp i32 %76 to double
  %78 = fmul double %77, 0x37F0000000000000
  %79 = fadd double %78, %74
  %80 = fadd double %72, %79
  %81 = fsub double %72, %80
  %82 = fadd double %79, %81
  %83 = bitcast double %80 to i64
  %84 = and i64 %83, -134217728
  %85 = bitcast i64 %84 to double
  %86 = fmul double %85, 0x3FF921FB50000000
  %87 = fsub double %80, %85
  %88 = fadd double %82, %87
  %89 = fmul double %88, 0x3FF921FB50000000
  %90 = fadd double %80, %82
  %91 = fmul double %90, 0x3E5110B4611A6263
  %92 = fadd double %91, %89
  %93 = add nuw nsw i32 %61, 1
  %94 = bitcast double %92 to i64
  br label %95

95:                                               ; preds = %5, %7
  %96 = phi double [ %6, %5 ], [ %86, %7 ]
  %97 = phi i32 [ 1, %5 ], [ %93, %7 ]
  %98 = phi i64 [ -9223372036854775808, %5 ], [ %94, %7 ]
  %99 = and i32 %97, 1
  %100 = bitcast double %96 to i64
  %101 = icmp slt i64 %100, 0
  %102 = and i64 %100, -9223372036854775808
  %103 = and i64 %100, 9223372036854775807
  %104 = bitcast i64 %103 to double
  %105 = xor i64 %102, %98
  %106 = bitcast i64 %105 to double
  %107 = fadd double %104, 0x42D8000000000000
  %108 = bitcast double %107 to i64
  %109 = and i64 %108, 63
  %110 = zext i32 %99 to i64
  %111 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %109, i64 %110, i32 0
  %112 = load double, double* %111, align 16
  %113 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %109, i64 %110, i32 1
  %114 = load double, double* %113, align 8
  %115 = icmp eq i32 %99, 0
  %116 = xor i32 %99, 1
  %117 = zext i32 %116 to i64
  %118 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %109, i64 %117, i32 0
  %119 = bitcast double* %118 to i64*
  %120 = load i64, i64* %119, align 16
  %121 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %109, i64 %117, i32 1
  %122 = bitcast double* %121 to i64*
  %123 = load i64, i64* %122, align 8
  %124 = zext i32 %97 to i64
  %125 = shl i64 %124, 63
  %126 = xor i64 %120, %125
  %127 = bitcast i64 %126 to double
  %128 = xor i64 %123, %125
  %129 = bitcast i64 %128 to double
  %130 = fadd double %107, 0xC2D8000000000000
  %131 = fsub double %104, %130
  %132 = fadd double %131, %106
  %133 = fmul double %132, %132
  %134 = fmul double %133, 0x3F56C16C16C16C17
  %135 = fsub double 0x3FA5555555555555, %134
  %136 = fmul double %133, %135
  %137 = fadd double %136, -5.000000e-01
  %138 = fmul double %133, 0x3F2A01A01A01A01A
  %139 = fsub double 0x3F81111111111111, %138
  %140 = fmul double %133, %139
  %141 = fadd double %140, 0xBFC5555555555555
  %142 = bitcast double %131 to i64
  %143 = and i64 %142, -134217728
  %144 = bitcast i64 %143 to double
  %145 = fmul double %127, %144
  %146 = fadd double %112, %145
  %147 = fsub double %112, %146
  %148 = fadd double %145, %147
  %149 = fsub double %131, %144
  %150 = fadd double %149, %106
  %151 = fmul double %150, %127
  %152 = fadd double %114, %151
  %153 = fmul double %132, %129
  %154 = fadd double %153, %152
  %155 = fadd double %112, %114
  %156 = fmul double %155, %137
  %157 = fadd double %127, %129
  %158 = fmul double %132, %157
  %159 = fmul double %158, %141
  %160 = fadd double %156, %159
  %161 = fmul double %133, %160
  %162 = fadd double %154, %161
  %163 = fadd double %148, %162
  %164 = and i1 %101, %115
  %165 = and i32 %97, 2
  %166 = icmp ne i32 %165, 0
  %167 = xor i1 %166, %164
  %168 = bitcast double %146 to i64
  %169 = select i1 %167, i64 -9223372036854775808, i64 0
  %170 = xor i64 %169, %168
  %171 = bitcast i64 %170 to double
  %172 = bitcast double %163 to i64
  %173 = xor i64 %169, %172
  %174 = bitcast i64 %173 to double
  %175 = fadd double %171, %174
  %176 = icmp ugt i64 %3, 9218868437227405312
  %177 = and i64 %2, 9218868437227405312
  %178 = icmp eq i64 %177, 9218868437227405312
  %179 = select i1 %178, double 0xFFF8000000000000, double %175
  %180 = select i1 %176, double %0, double %179
  ret double %180
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local void @sincos(double noundef %0, double* nocapture noundef writeonly %1, double* nocapture noundef writeonly %2) local_unnamed_addr #5 {
  %4 = bitcast double %0 to i64
  %5 = and i64 %4, 9223372036854775807
  %6 = icmp ult i64 %5, 4605200834963974390
  br i1 %6, label %7, label %9

7:                                                ; preds = %3
  %8 = bitcast i64 %5 to double
  br label %96

9:                                                ; preds = %3
  %10 = lshr i64 %4, 52
  %11 = trunc i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = icmp ult i32 %12, 1022
  %14 = add nsw i32 %12, -1013
  %15 = select i1 %13, i32 0, i32 %14
  %16 = lshr i32 %15, 6
  %17 = and i32 %15, 63
  %18 = and i64 %4, 4503599627370495
  %19 = or i64 %18, 4503599627370496
  %20 = zext i64 %19 to i128
  %21 = zext i32 %16 to i64
  %22 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %21
  %23 = load i64, i64* %22, align 8, !noalias !85
  %24 = zext i32 %17 to i64
  %25 = shl i64 %23, %24
  %26 = add nuw nsw i32 %16, 1
  %27 = zext i32 %26 to i64
  %28 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %27
  %29 = load i64, i64* %28, align 8, !noalias !85
  %30 = lshr i64 %29, 1
  %31 = xor i32 %17, 63
  %32 = zext i32 %31 to i64
  %33 = lshr i64 %30, %32
  %34 = or i64 %33, %25
  %35 = zext i64 %34 to i128
  %36 = shl nuw i128 %35, 64
  %37 = shl i64 %29, %24
  %38 = add nuw nsw i32 %16, 2
  %39 = zext i32 %38 to i64
  %40 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %39
  %41 = load i64, i64* %40, align 8, !noalias !85
  %42 = lshr i64 %41, 1
  %43 = lshr i64 %42, %32
  %44 = or i64 %43, %37
  %45 = zext i64 %44 to i128
  %46 = shl i64 %41, %24
  %47 = add nuw nsw i32 %16, 3
  %48 = zext i32 %47 to i64
  %49 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %48
  %50 = load i64, i64* %49, align 8, !noalias !85
  %51 = lshr i64 %50, 1
  %52 = lshr i64 %51, %32
  %53 = or i64 %52, %46
  %54 = zext i64 %53 to i128
  %55 = mul nuw nsw i128 %54, %20
  %56 = lshr i128 %55, 64
  %57 = or i128 %36, %45
  %58 = mul i128 %57, %20
  %59 = add i128 %56, %58
  %60 = lshr i128 %59, 125
  %61 = trunc i128 %60 to i32
  %62 = add nuw nsw i32 %61, 1
  %63 = lshr i32 %62, 1
  %64 = shl i128 %59, 2
  %65 = ashr i128 %64, 75
  %66 = trunc i128 %65 to i64
  %67 = sitofp i64 %66 to double
  %68 = fmul double %67, 0x3CA0000000000000
  %69 = lshr i128 %64, 22
  %70 = trunc i128 %69 to i64
  %71 = and i64 %70, 9007199254740991
  %72 = sitofp i64 %71 to double
  %73 = fmul double %72, 0x3950000000000000
  %74 = fadd double %68, %73
  %75 = fsub double %68, %74
  %76 = fadd double %73, %75
  %77 = trunc i128 %64 to i32
  %78 = and i32 %77, 4194300
  %79 = sitofp i32 %78 to double
  %80 = fmul double %79, 0x37F0000000000000
  %81 = fadd double %80, %76
  %82 = fadd double %74, %81
  %83 = fsub double %74, %82
  %84 = fadd double %81, %83
  %85 = bitcast double %82 to i64
  %86 = and i64 %85, -134217728
  %87 = bitcast i64 %86 to double
  %88 = fmul double %87, 0x3FF921FB50000000
  %89 = fsub double %82, %87
  %90 = fadd double %84, %89
  %91 = fmul double %90, 0x3FF921FB50000000
  %92 = fadd double %82, %84
  %93 = fmul double %92, 0x3E5110B4611A6263
  %94 = fadd double %93, %91
  %95 = bitcast double %94 to i64
  br label %96

96:                                               ; preds = %7, %9
  %97 = phi double [ %8, %7 ], [ %88, %9 ]
  %98 = phi i32 [ 0, %7 ], [ %63, %9 ]
  %99 = phi i64 [ -9223372036854775808, %7 ], [ %95, %9 ]
  %100 = and i32 %98, 1
  %101 = bitcast double %97 to i64
  %102 = icmp slt i64 %101, 0
  %103 = and i64 %101, -9223372036854775808
  %104 = and i64 %101, 9223372036854775807
  %105 = bitcast i64 %104 to double
  %106 = xor i64 %103, %99
  %107 = bitcast i64 %106 to double
  %108 = fadd double %105, 0x42D8000000000000
  %109 = bitcast double %108 to i64
  %110 = and i64 %109, 63
  %111 = zext i32 %100 to i64
  %112 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %111, i32 0
  %113 = load double, double* %112, align 16
  %114 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %111, i32 1
  %115 = load double, double* %114, align 8
  %116 = icmp eq i32 %100, 0
  %117 = xor i32 %100, 1
  %118 = zext i32 %117 to i64
  %119 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %118, i32 0
  %120 = bitcast double* %119 to i64*
  %121 = load i64, i64* %120, align 16
  %122 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %118, i32 1
  %123 = bitcast double* %122 to i64*
  %124 = load i64, i64* %123, align 8
  %125 = zext i32 %98 to i64
  %126 = shl i64 %125, 63
  %127 = xor i64 %121, %126
  %128 = bitcast i64 %127 to double
  %129 = xor i64 %124, %126
  %130 = bitcast i64 %129 to double
  %131 = fadd double %108, 0xC2D8000000000000
  %132 = fsub double %105, %131
  %133 = fadd double %132, %107
  %134 = fmul double %133, %133
  %135 = fmul double %134, 0x3F56C16C16C16C17
  %136 = fsub double 0x3FA5555555555555, %135
  %137 = fmul double %134, %136
  %138 = fadd double %137, -5.000000e-01
  %139 = fmul double %134, 0x3F2A01A01A01A01A
  %140 = fsub double 0x3F81111111111111, %139
  %141 = fmul double %134, %140
  %142 = fadd double %141, 0xBFC5555555555555
  %143 = bitcast double %132 to i64
  %144 = and i64 %143, -134217728
  %145 = bitcast i64 %144 to double
  %146 = fmul double %128, %145
  %147 = fadd double %113, %146
  %148 = fsub double %113, %147
  %149 = fadd double %146, %148
  %150 = fsub double %132, %145
  %151 = fadd double %150, %107
  %152 = fmul double %151, %128
  %153 = fadd double %115, %152
  %154 = fmul double %133, %130
  %155 = fadd double %154, %153
  %156 = fadd double %113, %115
  %157 = fmul double %156, %138
  %158 = fadd double %128, %130
  %159 = fmul double %133, %158
  %160 = fmul double %159, %142
  %161 = fadd double %157, %160
  %162 = fmul double %134, %161
  %163 = fadd double %155, %162
  %164 = fadd double %149, %163
  %165 = and i1 %102, %116
  %166 = and i32 %98, 2
  %167 = icmp ne i32 %166, 0
  %168 = xor i1 %167, %165
  %169 = bitcast double %147 to i64
  %170 = select i1 %168, i64 -9223372036854775808, i64 0
  %171 = xor i64 %170, %169
  %172 = bitcast i64 %171 to double
  %173 = bitcast double %164 to i64
  %174 = xor i64 %170, %173
  %175 = bitcast i64 %174 to double
  %176 = fadd double %172, %175
  %177 = bitcast double %176 to i64
  %178 = and i64 %4, -9223372036854775808
  %179 = xor i64 %178, %177
  %180 = bitcast i64 %179 to double
  %181 = icmp ugt i64 %5, 9218868437227405312
  %182 = and i64 %4, 9218868437227405312
  %183 = icmp eq i64 %182, 9218868437227405312
  %184 = select i1 %183, double 0xFFF8000000000000, double %180
  %185 = select i1 %181, double %0, double %184
  store double %185, double* %1, align 8
  %186 = add nuw nsw i32 %98, 1
  %187 = and i32 %186, 1
  %188 = zext i32 %187 to i64
  %189 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %188, i32 0
  %190 = load double, double* %189, align 16
  %191 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %188, i32 1
  %192 = load double, double* %191, align 8
  %193 = icmp eq i32 %187, 0
  %194 = xor i32 %187, 1
  %195 = zext i32 %194 to i64
  %196 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %195, i32 0
  %197 = bitcast double* %196 to i64*
  %198 = load i64, i64* %197, align 16
  %199 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %110, i64 %195, i32 1
  %200 = bitcast double* %199 to i64*
  %201 = load i64, i64* %200, align 8
  %202 = zext i32 %186 to i64
  %203 = shl i64 %202, 63
  %204 = xor i64 %198, %203
  %205 = bitcast i64 %204 to double
  %206 = xor i64 %201, %203
  %207 = bitcast i64 %206 to double
  %208 = fmul double %145, %205
  %209 = fadd double %190, %208
  %210 = fsub double %190, %209
  %211 = fadd double %208, %210
  %212 = fmul double %151, %205
  %213 = fadd double %192, %212
  %214 = fmul double %133, %207
  %215 = fadd double %214, %213
  %216 = fadd double %190, %192
  %217 = fmul double %216, %138
  %218 = fadd double %205, %207
  %219 = fmul double %133, %218
  %220 = fmul double %142, %219
  %221 = fadd double %217, %220
  %222 = fmul double %134, %221
  %223 = fadd double %215, %222
  %224 = fadd double %211, %223
  %225 = and i1 %102, %193
  %226 = and i32 %186, 2
  %227 = icmp ne i32 %226, 0
  %228 = xor i1 %227, %225
  %229 = bitcast double %209 to i64
  %230 = select i1 %228, i64 -9223372036854775808, i64 0
  %231 = xor i64 %230, %229
  %232 = bitcast i64 %231 to double
  %233 = bitcast double %224 to i64
  %234 = xor i64 %230, %233
  %235 = bitcast i64 %234 to double
  %236 = fadd double %232, %235
  %237 = select i1 %183, double 0xFFF8000000000000, double %236
  %238 = select i1 %181, double %0, double %237
  store double %238, double* %2, align 8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn
define dso_local double @tan(double noundef %0) local_unnamed_addr #5 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ult i64 %3, 4605200834963974390
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = bitcast i64 %3 to double
  br label %94

7:                                                ; preds = %1
  %8 = lshr i64 %2, 52
  %9 = trunc i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp ult i32 %10, 1022
  %12 = add nsw i32 %10, -1013
  %13 = select i1 %11, i32 0, i32 %12
  %14 = lshr i32 %13, 6
  %15 = and i32 %13, 63
  %16 = and i64 %2, 4503599627370495
  %17 = or i64 %16, 4503599627370496
  %18 = zext i64 %17 to i128
  %19 = zext i32 %14 to i64
  %20 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %19
  %21 = load i64, i64* %20, align 8, !noalias !90
  %22 = zext i32 %15 to i64
  %23 = shl i64 %21, %22
  %24 = add nuw nsw i32 %14, 1
  %25 = zext i32 %24 to i64
  %26 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %25
  %27 = load i64, i64* %26, align 8, !noalias !90
  %28 = lshr i64 %27, 1
  %29 = xor i32 %15, 63
  %30 = zext i32 %29 to i64
  %31 = lshr i64 %28, %30
  %32 = or i64 %31, %23
  %33 = zext i64 %32 to i128
  %34 = shl nuw i128 %33, 64
  %35 = shl i64 %27, %22
  %36 = add nuw nsw i32 %14, 2
  %37 = zext i32 %36 to i64
  %38 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %37
  %39 = load i64, i64* %38, align 8, !noalias !90
  %40 = lshr i64 %39, 1
  %41 = lshr i64 %40, %30
  %42 = or i64 %41, %35
  %43 = zext i64 %42 to i128
  %44 = shl i64 %39, %22
  %45 = add nuw nsw i32 %14, 3
  %46 = zext i32 %45 to i64
  %47 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %46
  %48 = load i64, i64* %47, align 8, !noalias !90
  %49 = lshr i64 %48, 1
  %50 = lshr i64 %49, %30
  %51 = or i64 %50, %44
  %52 = zext i64 %51 to i128
  %53 = mul nuw nsw i128 %52, %18
  %54 = lshr i128 %53, 64
  %55 = or i128 %34, %43
  %56 = mul i128 %55, %18
  %57 = add i128 %54, %56
  %58 = lshr i128 %57, 125
  %59 = trunc i128 %58 to i32
  %60 = add nuw nsw i32 %59, 1
  %61 = lshr i32 %60, 1
  %62 = shl i128 %57, 2
  %63 = ashr i128 %62, 75
  %64 = trunc i128 %63 to i64
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x3CA0000000000000
  %67 = lshr i128 %62, 22
  %68 = trunc i128 %67 to i64
  %69 = and i64 %68, 9007199254740991
  %70 = sitofp i64 %69 to double
  %71 = fmul double %70, 0x3950000000000000
  %72 = fadd double %66, %71
  %73 = fsub double %66, %72
  %74 = fadd double %71, %73
  %75 = trunc i128 %62 to i32
  %76 = and i32 %75, 4194300
  %77 = sitofp i32 %76 to double
  %78 = fmul double %77, 0x37F0000000000000
  %79 = fadd double %78, %74
  %80 = fadd double %72, %79
  %81 = fsub double %72, %80
  %82 = fadd double %79, %81
  %83 = bitcast double %80 to i64
  %84 = and i64 %83, -134217728
  %85 = bitcast i64 %84 to double
  %86 = fmul double %85, 0x3FF921FB50000000
  %87 = fsub double %80, %85
  %88 = fadd double %82, %87
  %89 = fmul double %88, 0x3FF921FB50000000
  %90 = fadd double %80, %82
  %91 = fmul double %90, 0x3E5110B4611A6263
  %92 = fadd double %91, %89
  %93 = bitcast double %92 to i64
  br label %94

94:                                               ; preds = %5, %7
  %95 = phi double [ %6, %5 ], [ %86, %7 ]
  %96 = phi i32 [ 0, %5 ], [ %61, %7 ]
  %97 = phi i64 [ -9223372036854775808, %5 ], [ %93, %7 ]
  %98 = and i32 %96, 1
  %99 = bitcast double %95 to i64
  %100 = icmp slt i64 %99, 0
  %101 = and i64 %99, -9223372036854775808
  %102 = and i64 %99, 9223372036854775807
  %103 = bitcast i64 %102 to double
  %104 = xor i64 %101, %97
  %105 = bitcast i64 %104 to double
  %106 = fadd double %103, 0x42D8000000000000
  %107 = bitcast double %106 to i64
  %108 = and i64 %107, 63
  %109 = zext i32 %98 to i64
  %110 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %109, i32 0
  %111 = load double, double* %110, align 16
  %112 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %109, i32 1
  %113 = load double, double* %112, align 8
  %114 = icmp eq i32 %98, 0
  %115 = xor i32 %98, 1
  %116 = zext i32 %115 to i64
  %117 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %116, i32 0
  %118 = bitcast double* %117 to i64*
  %119 = load i64, i64* %118, align 16
  %120 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %116, i32 1
  %121 = bitcast double* %120 to i64*
  %122 = load i64, i64* %121, align 8
  %123 = zext i32 %96 to i64
  %124 = shl i64 %123, 63
  %125 = xor i64 %119, %124
  %126 = bitcast i64 %125 to double
  %127 = xor i64 %122, %124
  %128 = bitcast i64 %127 to double
  %129 = fadd double %106, 0xC2D8000000000000
  %130 = fsub double %103, %129
  %131 = fadd double %130, %105
  %132 = fmul double %131, %131
  %133 = fmul double %132, 0x3F56C16C16C16C17
  %134 = fsub double 0x3FA5555555555555, %133
  %135 = fmul double %132, %134
  %136 = fadd double %135, -5.000000e-01
  %137 = fmul double %132, 0x3F2A01A01A01A01A
  %138 = fsub double 0x3F81111111111111, %137
  %139 = fmul double %132, %138
  %140 = fadd double %139, 0xBFC5555555555555
  %141 = bitcast double %130 to i64
  %142 = and i64 %141, -134217728
  %143 = bitcast i64 %142 to double
  %144 = fmul double %126, %143
  %145 = fadd double %111, %144
  %146 = fsub double %111, %145
  %147 = fadd double %144, %146
  %148 = fsub double %130, %143
  %149 = fadd double %148, %105
  %150 = fmul double %149, %126
  %151 = fadd double %113, %150
  %152 = fmul double %131, %128
  %153 = fadd double %152, %151
  %154 = fadd double %111, %113
  %155 = fmul double %154, %136
  %156 = fadd double %126, %128
  %157 = fmul double %131, %156
  %158 = fmul double %157, %140
  %159 = fadd double %155, %158
  %160 = fmul double %132, %159
  %161 = fadd double %153, %160
  %162 = fadd double %147, %161
  %163 = and i1 %100, %114
  %164 = and i32 %96, 2
  %165 = icmp ne i32 %164, 0
  %166 = xor i1 %165, %163
  %167 = bitcast double %145 to i64
  %168 = select i1 %166, i64 -9223372036854775808, i64 0
  %169 = xor i64 %168, %167
  %170 = bitcast i64 %169 to double
  %171 = bitcast double %162 to i64
  %172 = xor i64 %168, %171
  %173 = bitcast i64 %172 to double
  %174 = add nuw nsw i32 %96, 1
  %175 = and i32 %174, 1
  %176 = zext i32 %175 to i64
  %177 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %176, i32 0
  %178 = load double, double* %177, align 16
  %179 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %176, i32 1
  %180 = load double, double* %179, align 8
  %181 = icmp eq i32 %175, 0
  %182 = xor i32 %175, 1
  %183 = zext i32 %182 to i64
  %184 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %183, i32 0
  %185 = bitcast double* %184 to i64*
  %186 = load i64, i64* %185, align 16
  %187 = getelementptr [52 x [2 x %struct.pair]], [52 x [2 x %struct.pair]]* @sines, i64 0, i64 %108, i64 %183, i32 1
  %188 = bitcast double* %187 to i64*
  %189 = load i64, i64* %188, align 8
  %190 = zext i32 %174 to i64
  %191 = shl i64 %190, 63
  %192 = xor i64 %186, %191
  %193 = bitcast i64 %192 to double
  %194 = xor i64 %189, %191
  %195 = bitcast i64 %194 to double
  %196 = fmul double %143, %193
  %197 = fadd double %178, %196
  %198 = fsub double %178, %197
  %199 = fadd double %196, %198
  %200 = fmul double %149, %193
  %201 = fadd double %180, %200
  %202 = fmul double %131, %195
  %203 = fadd double %202, %201
  %204 = fadd double %178, %180
  %205 = fmul double %204, %136
  %206 = fadd double %193, %195
  %207 = fmul double %131, %206
  %208 = fmul double %140, %207
  %209 = fadd double %205, %208
  %210 = fmul double %132, %209
  %211 = fadd double %203, %210
  %212 = fadd double %199, %211
  %213 = and i1 %100, %181
  %214 = and i32 %174, 2
  %215 = icmp ne i32 %214, 0
  %216 = xor i1 %215, %213
  %217 = bitcast double %197 to i64
  %218 = select i1 %216, i64 -9223372036854775808, i64 0
  %219 = xor i64 %218, %217
  %220 = bitcast i64 %219 to double
  %221 = bitcast double %212 to i64
  %222 = xor i64 %218, %221
  %223 = bitcast i64 %222 to double
  %224 = fadd double %220, %223
  %225 = fdiv double 1.000000e+00, %224
  %226 = fadd double %170, %173
  %227 = fmul double %226, %225
  %228 = bitcast double %227 to i64
  %229 = and i64 %228, -134217728
  %230 = bitcast i64 %229 to double
  %231 = and i64 %219, -134217728
  %232 = bitcast i64 %231 to double
  %233 = fmul double %232, %230
  %234 = fsub double %170, %233
  %235 = fadd double %234, %173
  %236 = fsub double %220, %232
  %237 = fadd double %236, %223
  %238 = fmul double %237, %230
  %239 = fsub double %235, %238
  %240 = fmul double %225, %239
  %241 = fadd double %240, %230
  %242 = bitcast double %241 to i64
  %243 = and i64 %2, -9223372036854775808
  %244 = xor i64 %243, %242
  %245 = bitcast i64 %244 to double
  %246 = icmp ugt i64 %3, 9218868437227405312
  %247 = and i64 %2, 9218868437227405312
  %248 = icmp eq i64 %247, 9218868437227405312
  %249 = select i1 %248, double 0xFFF8000000000000, double %245
  %250 = select i1 %246, double %0, double %249
  ret double %250
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #11 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = bitcast double %1 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast i64 %7 to double
  %9 = and i64 %6, 9218868437227405312
  %10 = icmp ne i64 %9, 9218868437227405312
  %11 = and i64 %3, 9218868437227405312
  %12 = icmp ne i64 %11, 9218868437227405312
  %13 = and i1 %12, %10
  %14 = icmp eq i64 %11, 9218868437227405312
  %15 = uitofp i1 %14 to double
  %16 = xor i1 %10, true
  %17 = uitofp i1 %16 to double
  %18 = select i1 %13, double %8, double %17
  %19 = select i1 %13, double %5, double %15
  %20 = icmp eq i64 %4, 0
  %21 = select i1 %20, double 1.000000e+00, double %18
  %22 = bitcast double %19 to i64
  %23 = and i64 %22, 9223372036854775807
  %24 = bitcast double %21 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp ult i64 %23, %25
  %27 = select i1 %26, double %21, double %19
  %28 = bitcast double %27 to i64
  %29 = lshr i64 %28, 52
  %30 = trunc i64 %29 to i32
  %31 = and i32 %30, 2047
  %32 = sub nsw i32 1123, %31
  %33 = ashr i32 %32, 1
  %34 = add nsw i32 %33, 1023
  %35 = zext i32 %34 to i64
  %36 = shl nuw nsw i64 %35, 52
  %37 = bitcast i64 %36 to double
  %38 = fmul double %19, %37
  %39 = add nsw i32 %31, %33
  %40 = sub nsw i32 2146, %39
  %41 = zext i32 %40 to i64
  %42 = shl i64 %41, 52
  %43 = bitcast i64 %42 to double
  %44 = fmul double %38, %43
  %45 = fmul double %21, %37
  %46 = fmul double %45, %43
  %47 = icmp slt i64 %6, 0
  %48 = bitcast double %46 to i64
  %49 = and i64 %48, 9223372036854775807
  %50 = bitcast double %44 to i64
  %51 = and i64 %50, 9223372036854775807
  %52 = icmp ult i64 %49, %51
  %53 = select i1 %52, double %46, double %44
  %54 = select i1 %52, double %44, double %46
  %55 = fptrunc double %53 to float
  %56 = fptrunc double %54 to float
  %57 = fdiv float %55, %56
  %58 = fmul float %57, 3.200000e+01
  %59 = fadd float %58, 0x3FDF5C2900000000
  %60 = fptosi float %59 to i32
  %61 = sitofp i32 %60 to double
  %62 = fmul double %61, 3.125000e-02
  %63 = bitcast double %54 to i64
  %64 = and i64 %63, -134217728
  %65 = bitcast i64 %64 to double
  %66 = fmul double %62, %65
  %67 = fsub double %53, %66
  %68 = fsub double %54, %65
  %69 = fneg double %68
  %70 = fmul double %62, %69
  %71 = bitcast double %67 to i64
  %72 = and i64 %71, 9223372036854775807
  %73 = bitcast double %70 to i64
  %74 = and i64 %73, 9223372036854775807
  %75 = icmp ult i64 %72, %74
  %76 = select i1 %75, double %70, double %67
  %77 = select i1 %75, double %67, double %70
  %78 = fadd double %76, %77
  %79 = fsub double %76, %78
  %80 = fadd double %77, %79
  %81 = bitcast double %53 to i64
  %82 = and i64 %81, -134217728
  %83 = bitcast i64 %82 to double
  %84 = fmul double %62, %83
  %85 = fadd double %54, %84
  %86 = fsub double %54, %85
  %87 = fadd double %84, %86
  %88 = fsub double %53, %83
  %89 = fmul double %88, %62
  %90 = fadd double %89, %87
  %91 = fadd double %85, %90
  %92 = fdiv double 1.000000e+00, %91
  %93 = fadd double %78, %80
  %94 = fmul double %92, %93
  %95 = bitcast double %94 to i64
  %96 = and i64 %95, -134217728
  %97 = bitcast i64 %96 to double
  %98 = bitcast double %85 to i64
  %99 = and i64 %98, -134217728
  %100 = bitcast i64 %99 to double
  %101 = fmul double %100, %97
  %102 = fsub double %78, %101
  %103 = fadd double %80, %102
  %104 = fsub double %85, %100
  %105 = fadd double %90, %104
  %106 = fmul double %105, %97
  %107 = fsub double %103, %106
  %108 = fmul double %92, %107
  %109 = fadd double %108, %97
  %110 = fmul double %109, %109
  %111 = or i1 %47, %52
  %112 = select i1 %52, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %113 = select i1 %52, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %114 = select i1 %111, double %112, double 0.000000e+00
  %115 = select i1 %111, double %113, double -0.000000e+00
  %116 = fmul double %109, %110
  %117 = fmul double %110, 0x3FBC71C71C71C71C
  %118 = fadd double %117, 0xBFC2492492492492
  %119 = fmul double %110, %118
  %120 = fadd double %119, 2.000000e-01
  %121 = fmul double %110, %120
  %122 = fadd double %121, 0xBFD5555555555555
  %123 = fmul double %116, %122
  %124 = fadd double %108, %123
  %125 = xor i1 %47, %52
  %126 = sext i32 %60 to i64
  %127 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %126, i32 0
  %128 = load double, double* %127, align 16
  %129 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %126, i32 1
  %130 = load double, double* %129, align 8
  %131 = bitcast double %128 to i64
  %132 = and i64 %131, 9223372036854775807
  %133 = and i64 %95, 9223372036720558080
  %134 = icmp ult i64 %132, %133
  %135 = select i1 %134, double %97, double %128
  %136 = select i1 %134, double %128, double %97
  %137 = fadd double %135, %136
  %138 = fsub double %135, %137
  %139 = fadd double %136, %138
  %140 = fadd double %124, %130
  %141 = fadd double %140, %139
  %142 = bitcast double %137 to i64
  %143 = select i1 %125, i64 -9223372036854775808, i64 0
  %144 = xor i64 %143, %142
  %145 = bitcast i64 %144 to double
  %146 = bitcast double %141 to i64
  %147 = xor i64 %143, %146
  %148 = bitcast i64 %147 to double
  %149 = bitcast double %114 to i64
  %150 = and i64 %149, 9223372036854775807
  %151 = and i64 %142, 9223372036854775807
  %152 = icmp ult i64 %150, %151
  %153 = select i1 %152, double %145, double %114
  %154 = select i1 %152, double %114, double %145
  %155 = fadd double %153, %154
  %156 = fsub double %153, %155
  %157 = fadd double %154, %156
  %158 = fadd double %115, %148
  %159 = fadd double %157, %158
  %160 = fadd double %155, %159
  %161 = icmp ugt i64 %4, 9218868437227405312
  br i1 %161, label %169, label %162

162:                                              ; preds = %2
  %163 = icmp ugt i64 %7, 9218868437227405312
  br i1 %163, label %169, label %164

164:                                              ; preds = %162
  %165 = bitcast double %160 to i64
  %166 = and i64 %3, -9223372036854775808
  %167 = xor i64 %166, %165
  %168 = bitcast i64 %167 to double
  br label %169

169:                                              ; preds = %2, %162, %164
  %170 = phi double [ %168, %164 ], [ %0, %2 ], [ %1, %162 ]
  ret double %170
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @atan(double noundef %0) local_unnamed_addr #11 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 9218868437227405312
  br i1 %4, label %120, label %5

5:                                                ; preds = %1
  %6 = bitcast i64 %3 to double
  %7 = icmp ult i64 %3, 5057542381537067008
  %8 = select i1 %7, double %6, double 0x4630000000000000
  %9 = bitcast double %8 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = icmp ugt i64 %10, 4607182418800017408
  %12 = select i1 %11, double 1.000000e+00, double %8
  %13 = select i1 %11, double %8, double 1.000000e+00
  %14 = fptrunc double %12 to float
  %15 = fptrunc double %13 to float
  %16 = fdiv float %14, %15
  %17 = fmul float %16, 3.200000e+01
  %18 = fadd float %17, 0x3FDF5C2900000000
  %19 = fptosi float %18 to i32
  %20 = sitofp i32 %19 to double
  %21 = fmul double %20, 3.125000e-02
  %22 = bitcast double %13 to i64
  %23 = and i64 %22, -134217728
  %24 = bitcast i64 %23 to double
  %25 = fmul double %21, %24
  %26 = fsub double %12, %25
  %27 = fsub double %13, %24
  %28 = fneg double %27
  %29 = fmul double %21, %28
  %30 = bitcast double %26 to i64
  %31 = and i64 %30, 9223372036854775807
  %32 = bitcast double %29 to i64
  %33 = and i64 %32, 9223372036854775807
  %34 = icmp ult i64 %31, %33
  %35 = select i1 %34, double %29, double %26
  %36 = select i1 %34, double %26, double %29
  %37 = fadd double %35, %36
  %38 = fsub double %35, %37
  %39 = fadd double %36, %38
  %40 = bitcast double %12 to i64
  %41 = and i64 %40, -134217728
  %42 = bitcast i64 %41 to double
  %43 = fmul double %21, %42
  %44 = fadd double %13, %43
  %45 = fsub double %13, %44
  %46 = fadd double %43, %45
  %47 = fsub double %12, %42
  %48 = fmul double %47, %21
  %49 = fadd double %48, %46
  %50 = fadd double %44, %49
  %51 = fdiv double 1.000000e+00, %50
  %52 = fadd double %37, %39
  %53 = fmul double %51, %52
  %54 = bitcast double %53 to i64
  %55 = and i64 %54, -134217728
  %56 = bitcast i64 %55 to double
  %57 = bitcast double %44 to i64
  %58 = and i64 %57, -134217728
  %59 = bitcast i64 %58 to double
  %60 = fmul double %59, %56
  %61 = fsub double %37, %60
  %62 = fadd double %39, %61
  %63 = fsub double %44, %59
  %64 = fadd double %49, %63
  %65 = fmul double %64, %56
  %66 = fsub double %62, %65
  %67 = fmul double %51, %66
  %68 = fadd double %67, %56
  %69 = fmul double %68, %68
  %70 = select i1 %11, double 0x3FF921FB54442D18, double 0.000000e+00
  %71 = select i1 %11, double 0x3C91A62633145C07, double -0.000000e+00
  %72 = fmul double %68, %69
  %73 = fmul double %69, 0x3FBC71C71C71C71C
  %74 = fadd double %73, 0xBFC2492492492492
  %75 = fmul double %69, %74
  %76 = fadd double %75, 2.000000e-01
  %77 = fmul double %69, %76
  %78 = fadd double %77, 0xBFD5555555555555
  %79 = fmul double %72, %78
  %80 = fadd double %67, %79
  %81 = sext i32 %19 to i64
  %82 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %81, i32 0
  %83 = load double, double* %82, align 16
  %84 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %81, i32 1
  %85 = load double, double* %84, align 8
  %86 = bitcast double %83 to i64
  %87 = and i64 %86, 9223372036854775807
  %88 = and i64 %54, 9223372036720558080
  %89 = icmp ult i64 %87, %88
  %90 = select i1 %89, double %56, double %83
  %91 = select i1 %89, double %83, double %56
  %92 = fadd double %90, %91
  %93 = fsub double %90, %92
  %94 = fadd double %91, %93
  %95 = fadd double %80, %85
  %96 = fadd double %95, %94
  %97 = bitcast double %92 to i64
  %98 = select i1 %11, i64 -9223372036854775808, i64 0
  %99 = xor i64 %98, %97
  %100 = bitcast i64 %99 to double
  %101 = bitcast double %96 to i64
  %102 = xor i64 %98, %101
  %103 = bitcast i64 %102 to double
  %104 = bitcast double %70 to i64
  %105 = and i64 %104, 9223372036854775807
  %106 = and i64 %97, 9223372036854775807
  %107 = icmp ult i64 %105, %106
  %108 = select i1 %107, double %100, double %70
  %109 = select i1 %107, double %70, double %100
  %110 = fadd double %108, %109
  %111 = fsub double %108, %110
  %112 = fadd double %109, %111
  %113 = fadd double %71, %103
  %114 = fadd double %113, %112
  %115 = fadd double %110, %114
  %116 = bitcast double %115 to i64
  %117 = and i64 %2, -9223372036854775808
  %118 = xor i64 %117, %116
  %119 = bitcast i64 %118 to double
  br label %120

120:                                              ; preds = %1, %5
  %121 = phi double [ %119, %5 ], [ %0, %1 ]
  ret double %121
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @asin(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 4607182418800017408
  br i1 %4, label %158, label %5

5:                                                ; preds = %1
  %6 = bitcast i64 %3 to double
  %7 = fsub double 1.000000e+00, %0
  %8 = fsub double 1.000000e+00, %7
  %9 = fsub double %8, %0
  %10 = fadd double %0, 1.000000e+00
  %11 = fsub double 1.000000e+00, %10
  %12 = fadd double %11, %0
  %13 = bitcast double %7 to i64
  %14 = and i64 %13, -134217728
  %15 = bitcast i64 %14 to double
  %16 = bitcast double %10 to i64
  %17 = and i64 %16, -134217728
  %18 = bitcast i64 %17 to double
  %19 = fmul double %15, %18
  %20 = fsub double %7, %15
  %21 = fadd double %9, %20
  %22 = fmul double %21, %18
  %23 = fadd double %7, %9
  %24 = fsub double %10, %18
  %25 = fadd double %12, %24
  %26 = fmul double %23, %25
  %27 = fadd double %22, %26
  %28 = fadd double %19, %27
  %29 = tail call double @llvm.sqrt.f64(double %28) #20
  %30 = bitcast double %29 to i64
  %31 = and i64 %30, -134217728
  %32 = bitcast i64 %31 to double
  %33 = and i64 %30, 9223372036854775807
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %41, label %35

35:                                               ; preds = %5
  %36 = fmul double %32, %32
  %37 = fsub double %19, %36
  %38 = fadd double %27, %37
  %39 = fadd double %29, %32
  %40 = fdiv double %38, %39
  br label %41

41:                                               ; preds = %35, %5
  %42 = phi double [ %40, %35 ], [ 0.000000e+00, %5 ]
  %43 = and i64 %30, 9223372036720558080
  %44 = icmp ult i64 %43, %3
  %45 = select i1 %44, double %32, double %6
  %46 = select i1 %44, double %42, double -0.000000e+00
  %47 = select i1 %44, double %6, double %32
  %48 = select i1 %44, double -0.000000e+00, double %42
  %49 = fptrunc double %45 to float
  %50 = fptrunc double %47 to float
  %51 = fdiv float %49, %50
  %52 = fmul float %51, 3.200000e+01
  %53 = fadd float %52, 0x3FDF5C2900000000
  %54 = fptosi float %53 to i32
  %55 = sitofp i32 %54 to double
  %56 = fmul double %55, 3.125000e-02
  %57 = bitcast double %47 to i64
  %58 = and i64 %57, -134217728
  %59 = bitcast i64 %58 to double
  %60 = fmul double %56, %59
  %61 = fsub double %45, %60
  %62 = fsub double %47, %59
  %63 = fadd double %62, %48
  %64 = fmul double %56, %63
  %65 = fsub double %46, %64
  %66 = bitcast double %61 to i64
  %67 = and i64 %66, 9223372036854775807
  %68 = bitcast double %65 to i64
  %69 = and i64 %68, 9223372036854775807
  %70 = icmp ult i64 %67, %69
  %71 = select i1 %70, double %65, double %61
  %72 = select i1 %70, double %61, double %65
  %73 = fadd double %71, %72
  %74 = fsub double %71, %73
  %75 = fadd double %72, %74
  %76 = bitcast double %45 to i64
  %77 = and i64 %76, -134217728
  %78 = bitcast i64 %77 to double
  %79 = fmul double %56, %78
  %80 = fadd double %47, %79
  %81 = fsub double %47, %80
  %82 = fadd double %79, %81
  %83 = fsub double %45, %78
  %84 = fadd double %83, %46
  %85 = fmul double %56, %84
  %86 = fadd double %48, %85
  %87 = fadd double %82, %86
  %88 = fadd double %80, %87
  %89 = fdiv double 1.000000e+00, %88
  %90 = fadd double %73, %75
  %91 = fmul double %89, %90
  %92 = bitcast double %91 to i64
  %93 = and i64 %92, -134217728
  %94 = bitcast i64 %93 to double
  %95 = bitcast double %80 to i64
  %96 = and i64 %95, -134217728
  %97 = bitcast i64 %96 to double
  %98 = fmul double %97, %94
  %99 = fsub double %73, %98
  %100 = fadd double %75, %99
  %101 = fsub double %80, %97
  %102 = fadd double %101, %87
  %103 = fmul double %102, %94
  %104 = fsub double %100, %103
  %105 = fmul double %89, %104
  %106 = fadd double %105, %94
  %107 = fmul double %106, %106
  %108 = select i1 %44, double 0x3FF921FB54442D18, double 0.000000e+00
  %109 = select i1 %44, double 0x3C91A62633145C07, double -0.000000e+00
  %110 = fmul double %106, %107
  %111 = fmul double %107, 0x3FBC71C71C71C71C
  %112 = fadd double %111, 0xBFC2492492492492
  %113 = fmul double %107, %112
  %114 = fadd double %113, 2.000000e-01
  %115 = fmul double %107, %114
  %116 = fadd double %115, 0xBFD5555555555555
  %117 = fmul double %110, %116
  %118 = fadd double %105, %117
  %119 = sext i32 %54 to i64
  %120 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %119, i32 0
  %121 = load double, double* %120, align 16
  %122 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %119, i32 1
  %123 = load double, double* %122, align 8
  %124 = bitcast double %121 to i64
  %125 = and i64 %124, 9223372036854775807
  %126 = and i64 %92, 9223372036720558080
  %127 = icmp ult i64 %125, %126
  %128 = select i1 %127, double %94, double %121
  %129 = select i1 %127, double %121, double %94
  %130 = fadd double %128, %129
  %131 = fsub double %128, %130
  %132 = fadd double %129, %131
  %133 = fadd double %123, %118
  %134 = fadd double %132, %133
  %135 = bitcast double %130 to i64
  %136 = select i1 %44, i64 -9223372036854775808, i64 0
  %137 = xor i64 %136, %135
  %138 = bitcast i64 %137 to double
  %139 = bitcast double %134 to i64
  %140 = xor i64 %136, %139
  %141 = bitcast i64 %140 to double
  %142 = bitcast double %108 to i64
  %143 = and i64 %142, 9223372036854775807
  %144 = and i64 %135, 9223372036854775807
  %145 = icmp ult i64 %143, %144
  %146 = select i1 %145, double %138, double %108
  %147 = select i1 %145, double %108, double %138
  %148 = fadd double %146, %147
  %149 = fsub double %146, %148
  %150 = fadd double %147, %149
  %151 = fadd double %109, %141
  %152 = fadd double %150, %151
  %153 = fadd double %148, %152
  %154 = bitcast double %153 to i64
  %155 = and i64 %2, -9223372036854775808
  %156 = xor i64 %155, %154
  %157 = bitcast i64 %156 to double
  br label %158

158:                                              ; preds = %1, %41
  %159 = phi double [ %157, %41 ], [ 0x7FF8000000000000, %1 ]
  ret double %159
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @acos(double noundef %0) local_unnamed_addr #9 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, 9223372036854775807
  %4 = icmp ugt i64 %3, 4607182418800017408
  br i1 %4, label %159, label %5

5:                                                ; preds = %1
  %6 = fsub double 1.000000e+00, %0
  %7 = fsub double 1.000000e+00, %6
  %8 = fsub double %7, %0
  %9 = fadd double %0, 1.000000e+00
  %10 = fsub double 1.000000e+00, %9
  %11 = fadd double %10, %0
  %12 = bitcast double %6 to i64
  %13 = and i64 %12, -134217728
  %14 = bitcast i64 %13 to double
  %15 = bitcast double %9 to i64
  %16 = and i64 %15, -134217728
  %17 = bitcast i64 %16 to double
  %18 = fmul double %14, %17
  %19 = fsub double %6, %14
  %20 = fadd double %8, %19
  %21 = fmul double %20, %17
  %22 = fadd double %6, %8
  %23 = fsub double %9, %17
  %24 = fadd double %11, %23
  %25 = fmul double %22, %24
  %26 = fadd double %21, %25
  %27 = fadd double %18, %26
  %28 = tail call double @llvm.sqrt.f64(double %27) #20
  %29 = bitcast double %28 to i64
  %30 = and i64 %29, -134217728
  %31 = bitcast i64 %30 to double
  %32 = and i64 %29, 9223372036854775807
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %40, label %34

34:                                               ; preds = %5
  %35 = fmul double %31, %31
  %36 = fsub double %18, %35
  %37 = fadd double %26, %36
  %38 = fadd double %28, %31
  %39 = fdiv double %37, %38
  br label %40

40:                                               ; preds = %34, %5
  %41 = phi double [ %39, %34 ], [ 0.000000e+00, %5 ]
  %42 = bitcast i64 %3 to double
  %43 = icmp slt i64 %2, 0
  %44 = and i64 %29, 9223372036720558080
  %45 = icmp ult i64 %3, %44
  %46 = select i1 %45, double %42, double %31
  %47 = select i1 %45, double -0.000000e+00, double %41
  %48 = select i1 %45, double %31, double %42
  %49 = select i1 %45, double %41, double -0.000000e+00
  %50 = fptrunc double %46 to float
  %51 = fptrunc double %48 to float
  %52 = fdiv float %50, %51
  %53 = fmul float %52, 3.200000e+01
  %54 = fadd float %53, 0x3FDF5C2900000000
  %55 = fptosi float %54 to i32
  %56 = sitofp i32 %55 to double
  %57 = fmul double %56, 3.125000e-02
  %58 = bitcast double %48 to i64
  %59 = and i64 %58, -134217728
  %60 = bitcast i64 %59 to double
  %61 = fmul double %57, %60
  %62 = fsub double %46, %61
  %63 = fsub double %48, %60
  %64 = fadd double %63, %49
  %65 = fmul double %57, %64
  %66 = fsub double %47, %65
  %67 = bitcast double %62 to i64
  %68 = and i64 %67, 9223372036854775807
  %69 = bitcast double %66 to i64
  %70 = and i64 %69, 9223372036854775807
  %71 = icmp ult i64 %68, %70
  %72 = select i1 %71, double %66, double %62
  %73 = select i1 %71, double %62, double %66
  %74 = fadd double %72, %73
  %75 = fsub double %72, %74
  %76 = fadd double %73, %75
  %77 = bitcast double %46 to i64
  %78 = and i64 %77, -134217728
  %79 = bitcast i64 %78 to double
  %80 = fmul double %57, %79
  %81 = fadd double %48, %80
  %82 = fsub double %48, %81
  %83 = fadd double %80, %82
  %84 = fsub double %46, %79
  %85 = fadd double %84, %47
  %86 = fmul double %57, %85
  %87 = fadd double %49, %86
  %88 = fadd double %83, %87
  %89 = fadd double %81, %88
  %90 = fdiv double 1.000000e+00, %89
  %91 = fadd double %74, %76
  %92 = fmul double %90, %91
  %93 = bitcast double %92 to i64
  %94 = and i64 %93, -134217728
  %95 = bitcast i64 %94 to double
  %96 = bitcast double %81 to i64
  %97 = and i64 %96, -134217728
  %98 = bitcast i64 %97 to double
  %99 = fmul double %98, %95
  %100 = fsub double %74, %99
  %101 = fadd double %76, %100
  %102 = fsub double %81, %98
  %103 = fadd double %102, %88
  %104 = fmul double %103, %95
  %105 = fsub double %101, %104
  %106 = fmul double %90, %105
  %107 = fadd double %106, %95
  %108 = fmul double %107, %107
  %109 = or i1 %43, %45
  %110 = select i1 %45, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %111 = select i1 %45, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %112 = select i1 %109, double %110, double 0.000000e+00
  %113 = select i1 %109, double %111, double -0.000000e+00
  %114 = fmul double %107, %108
  %115 = fmul double %108, 0x3FBC71C71C71C71C
  %116 = fadd double %115, 0xBFC2492492492492
  %117 = fmul double %108, %116
  %118 = fadd double %117, 2.000000e-01
  %119 = fmul double %108, %118
  %120 = fadd double %119, 0xBFD5555555555555
  %121 = fmul double %114, %120
  %122 = fadd double %106, %121
  %123 = xor i1 %43, %45
  %124 = sext i32 %55 to i64
  %125 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %124, i32 0
  %126 = load double, double* %125, align 16
  %127 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %124, i32 1
  %128 = load double, double* %127, align 8
  %129 = bitcast double %126 to i64
  %130 = and i64 %129, 9223372036854775807
  %131 = and i64 %93, 9223372036720558080
  %132 = icmp ult i64 %130, %131
  %133 = select i1 %132, double %95, double %126
  %134 = select i1 %132, double %126, double %95
  %135 = fadd double %133, %134
  %136 = fsub double %133, %135
  %137 = fadd double %134, %136
  %138 = fadd double %128, %122
  %139 = fadd double %137, %138
  %140 = bitcast double %135 to i64
  %141 = select i1 %123, i64 -9223372036854775808, i64 0
  %142 = xor i64 %141, %140
  %143 = bitcast i64 %142 to double
  %144 = bitcast double %139 to i64
  %145 = xor i64 %141, %144
  %146 = bitcast i64 %145 to double
  %147 = bitcast double %112 to i64
  %148 = and i64 %147, 9223372036854775807
  %149 = and i64 %140, 9223372036854775807
  %150 = icmp ult i64 %148, %149
  %151 = select i1 %150, double %143, double %112
  %152 = select i1 %150, double %112, double %143
  %153 = fadd double %151, %152
  %154 = fsub double %151, %153
  %155 = fadd double %152, %154
  %156 = fadd double %113, %146
  %157 = fadd double %155, %156
  %158 = fadd double %153, %157
  br label %159

159:                                              ; preds = %1, %40
  %160 = phi double [ %158, %40 ], [ 0x7FF8000000000000, %1 ]
  ret double %160
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @hypot(double noundef %0, double noundef %1) local_unnamed_addr #9 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast double %1 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = icmp ult i64 %4, %6
  %8 = select i1 %7, double %1, double %0
  %9 = bitcast double %8 to i64
  %10 = lshr i64 %9, 52
  %11 = trunc i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = sub nsw i32 1123, %12
  %14 = ashr i32 %13, 1
  %15 = add nsw i32 %14, 1023
  %16 = zext i32 %15 to i64
  %17 = shl nuw nsw i64 %16, 52
  %18 = bitcast i64 %17 to double
  %19 = fmul double %18, %0
  %20 = add nsw i32 %12, %14
  %21 = sub nsw i32 2146, %20
  %22 = zext i32 %21 to i64
  %23 = shl i64 %22, 52
  %24 = bitcast i64 %23 to double
  %25 = fmul double %19, %24
  %26 = fmul double %18, %1
  %27 = fmul double %26, %24
  %28 = bitcast double %25 to i64
  %29 = and i64 %28, -134217728
  %30 = bitcast i64 %29 to double
  %31 = fmul double %30, %30
  %32 = fsub double %25, %30
  %33 = fmul double %32, %30
  %34 = fmul double %25, %32
  %35 = fadd double %33, %34
  %36 = bitcast double %27 to i64
  %37 = and i64 %36, -134217728
  %38 = bitcast i64 %37 to double
  %39 = fmul double %38, %38
  %40 = fsub double %27, %38
  %41 = fmul double %40, %38
  %42 = fmul double %27, %40
  %43 = fadd double %41, %42
  %44 = bitcast double %31 to i64
  %45 = and i64 %44, 9223372036854775807
  %46 = bitcast double %39 to i64
  %47 = and i64 %46, 9223372036854775807
  %48 = icmp ult i64 %45, %47
  %49 = select i1 %48, double %39, double %31
  %50 = select i1 %48, double %31, double %39
  %51 = fadd double %49, %50
  %52 = fsub double %49, %51
  %53 = fadd double %50, %52
  %54 = fadd double %35, %43
  %55 = fadd double %54, %53
  %56 = fadd double %51, %55
  %57 = tail call double @llvm.sqrt.f64(double %56) #20
  %58 = bitcast double %57 to i64
  %59 = and i64 %58, -134217728
  %60 = bitcast i64 %59 to double
  %61 = and i64 %58, 9223372036854775807
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %69, label %63

63:                                               ; preds = %2
  %64 = fmul double %60, %60
  %65 = fsub double %51, %64
  %66 = fadd double %55, %65
  %67 = fadd double %57, %60
  %68 = fdiv double %66, %67
  br label %69

69:                                               ; preds = %2, %63
  %70 = phi double [ %68, %63 ], [ 0.000000e+00, %2 ]
  %71 = add nsw i32 %12, -1123
  %72 = fadd double %70, %60
  %73 = ashr i32 %71, 1
  %74 = add nsw i32 %73, 1023
  %75 = zext i32 %74 to i64
  %76 = shl nuw nsw i64 %75, 52
  %77 = bitcast i64 %76 to double
  %78 = fmul double %72, %77
  %79 = add nuw nsw i32 %12, 3996
  %80 = sub nsw i32 %79, %73
  %81 = zext i32 %80 to i64
  %82 = shl i64 %81, 52
  %83 = bitcast i64 %82 to double
  %84 = fmul double %78, %83
  %85 = icmp eq i64 %4, 9218868437227405312
  %86 = icmp eq i64 %6, 9218868437227405312
  %87 = or i1 %85, %86
  %88 = select i1 %87, double 0x7FF0000000000000, double %84
  ret double %88
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @expf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ult i64 %4, 4641240890982006784
  %6 = and i64 %3, -9223372036854775808
  %7 = or i64 %6, 4641240890982006784
  %8 = bitcast i64 %7 to double
  %9 = select i1 %5, double %2, double %8
  %10 = fmul double %9, 0x40671547652B82FE
  %11 = fadd double %10, 0x4338000000000000
  %12 = fadd double %11, 0xC338000000000000
  %13 = bitcast double %11 to i64
  %14 = and i64 %13, 127
  %15 = fmul double %12, 0x3F762E42FF000000
  %16 = fsub double %9, %15
  %17 = fmul double %12, 0x3D5718432A1B0E26
  %18 = fadd double %17, %16
  %19 = icmp ugt i64 %4, 9218868437227405312
  br i1 %19, label %38, label %20

20:                                               ; preds = %1
  %21 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 1
  %22 = load double, double* %21, align 8
  %23 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 0
  %24 = load double, double* %23, align 16
  %25 = fadd double %18, 1.000000e+00
  %26 = fmul double %18, %18
  %27 = fmul double %18, 0x3FC5555555555555
  %28 = fadd double %27, 5.000000e-01
  %29 = fmul double %26, %28
  %30 = fadd double %25, %29
  %31 = fadd double %22, %24
  %32 = fmul double %30, %31
  %33 = bitcast double %32 to i64
  %34 = shl i64 %13, 45
  %35 = and i64 %34, -4503599627370496
  %36 = add i64 %35, %33
  %37 = bitcast i64 %36 to double
  br label %38

38:                                               ; preds = %1, %20
  %39 = phi double [ %37, %20 ], [ %2, %1 ]
  %40 = fptrunc double %39 to float
  ret float %40
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @exp2f(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = fmul double %2, 0x3FE62E42FEFA39EF
  %4 = bitcast double %3 to i64
  %5 = and i64 %4, 9223372036854775807
  %6 = icmp ult i64 %5, 4641240890982006784
  %7 = and i64 %4, -9223372036854775808
  %8 = or i64 %7, 4641240890982006784
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %3, double %9
  %11 = fmul double %10, 0x40671547652B82FE
  %12 = fadd double %11, 0x4338000000000000
  %13 = fadd double %12, 0xC338000000000000
  %14 = bitcast double %12 to i64
  %15 = and i64 %14, 127
  %16 = fmul double %13, 0x3F762E42FF000000
  %17 = fsub double %10, %16
  %18 = fmul double %13, 0x3D5718432A1B0E26
  %19 = fadd double %18, %17
  %20 = icmp ugt i64 %5, 9218868437227405312
  br i1 %20, label %39, label %21

21:                                               ; preds = %1
  %22 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 1
  %23 = load double, double* %22, align 8
  %24 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 0
  %25 = load double, double* %24, align 16
  %26 = fadd double %19, 1.000000e+00
  %27 = fmul double %19, %19
  %28 = fmul double %19, 0x3FC5555555555555
  %29 = fadd double %28, 5.000000e-01
  %30 = fmul double %27, %29
  %31 = fadd double %26, %30
  %32 = fadd double %23, %25
  %33 = fmul double %31, %32
  %34 = bitcast double %33 to i64
  %35 = shl i64 %14, 45
  %36 = and i64 %35, -4503599627370496
  %37 = add i64 %36, %34
  %38 = bitcast i64 %37 to double
  br label %39

39:                                               ; preds = %1, %21
  %40 = phi double [ %38, %21 ], [ %3, %1 ]
  %41 = fptrunc double %40 to float
  ret float %41
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @exp10f(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = fmul double %2, 0x40026BB1BBB55516
  %4 = bitcast double %3 to i64
  %5 = and i64 %4, 9223372036854775807
  %6 = icmp ult i64 %5, 4641240890982006784
  %7 = and i64 %4, -9223372036854775808
  %8 = or i64 %7, 4641240890982006784
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %3, double %9
  %11 = fmul double %10, 0x40671547652B82FE
  %12 = fadd double %11, 0x4338000000000000
  %13 = fadd double %12, 0xC338000000000000
  %14 = bitcast double %12 to i64
  %15 = and i64 %14, 127
  %16 = fmul double %13, 0x3F762E42FF000000
  %17 = fsub double %10, %16
  %18 = fmul double %13, 0x3D5718432A1B0E26
  %19 = fadd double %18, %17
  %20 = icmp ugt i64 %5, 9218868437227405312
  br i1 %20, label %39, label %21

21:                                               ; preds = %1
  %22 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 1
  %23 = load double, double* %22, align 8
  %24 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 0
  %25 = load double, double* %24, align 16
  %26 = fadd double %19, 1.000000e+00
  %27 = fmul double %19, %19
  %28 = fmul double %19, 0x3FC5555555555555
  %29 = fadd double %28, 5.000000e-01
  %30 = fmul double %27, %29
  %31 = fadd double %26, %30
  %32 = fadd double %23, %25
  %33 = fmul double %31, %32
  %34 = bitcast double %33 to i64
  %35 = shl i64 %14, 45
  %36 = and i64 %35, -4503599627370496
  %37 = add i64 %36, %34
  %38 = bitcast i64 %37 to double
  br label %39

39:                                               ; preds = %1, %21
  %40 = phi double [ %38, %21 ], [ %3, %1 ]
  %41 = fptrunc double %40 to float
  ret float %41
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @logf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = and i64 %3, 4503599627370495
  %8 = icmp eq i32 %6, 0
  %9 = select i1 %8, i64 0, i64 4503599627370496
  %10 = or i64 %9, %7
  %11 = or i64 %10, 1
  %12 = tail call i64 @llvm.ctlz.i64(i64 %11, i1 true) #20, !range !30
  %13 = trunc i64 %12 to i32
  %14 = add nuw nsw i64 %12, 4294967285
  %15 = and i64 %14, 4294967295
  %16 = shl i64 %10, %15
  %17 = zext i1 %8 to i32
  %18 = icmp ugt i64 %16, 6368371348078591
  %19 = or i64 %16, 4503599627370496
  %20 = xor i1 %18, true
  %21 = zext i1 %20 to i64
  %22 = shl i64 %19, %21
  %23 = add i64 %22, 35184372088832
  %24 = lshr i64 %23, 46
  %25 = add nsw i64 %24, -91
  %26 = zext i1 %18 to i32
  %27 = add nsw i32 %6, -1012
  %28 = add nsw i32 %27, %17
  %29 = sub nsw i32 %28, %13
  %30 = add nsw i32 %29, %26
  %31 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 0
  %32 = load double, double* %31, align 16
  %33 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 1
  %34 = load double, double* %33, align 8
  %35 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %25
  %36 = load i16, i16* %35, align 2, !noalias !95
  %37 = zext i16 %36 to i64
  %38 = mul i64 %22, %37
  %39 = xor i64 %38, -9223372036854775808
  %40 = sitofp i64 %39 to double
  %41 = fmul double %40, 0x3C00000000000000
  %42 = fmul double %41, %41
  %43 = fmul double %41, 0x3FD5555555555555
  %44 = fadd double %43, -5.000000e-01
  %45 = fmul double %41, 2.000000e-01
  %46 = fadd double %45, -2.500000e-01
  %47 = fmul double %42, 0x3FC5555555555555
  %48 = fsub double %46, %47
  %49 = fmul double %42, %48
  %50 = fadd double %44, %49
  %51 = fmul double %42, %50
  %52 = fadd double %41, %51
  %53 = sitofp i32 %30 to double
  %54 = fmul double %53, 0x3FE62E42FEFA39EF
  %55 = fadd double %32, %34
  %56 = fadd double %54, %55
  %57 = fadd double %56, %52
  %58 = and i64 %3, 9223372036854775807
  %59 = icmp ugt i64 %58, 9218868437227405312
  br i1 %59, label %68, label %60

60:                                               ; preds = %1
  %61 = icmp eq i64 %58, 0
  br i1 %61, label %68, label %62

62:                                               ; preds = %60
  %63 = icmp slt i64 %3, 0
  br i1 %63, label %68, label %64

64:                                               ; preds = %62
  %65 = and i64 %3, 9218868437227405312
  %66 = icmp eq i64 %65, 9218868437227405312
  %67 = select i1 %66, double %2, double %57
  br label %68

68:                                               ; preds = %1, %60, %62, %64
  %69 = phi double [ 0xFFF0000000000000, %60 ], [ %67, %64 ], [ 0xFFF8000000000000, %62 ], [ %2, %1 ]
  %70 = fptrunc double %69 to float
  ret float %70
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @log2f(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = and i64 %3, 4503599627370495
  %8 = icmp eq i32 %6, 0
  %9 = select i1 %8, i64 0, i64 4503599627370496
  %10 = or i64 %9, %7
  %11 = or i64 %10, 1
  %12 = tail call i64 @llvm.ctlz.i64(i64 %11, i1 true) #20, !range !30
  %13 = trunc i64 %12 to i32
  %14 = add nuw nsw i64 %12, 4294967285
  %15 = and i64 %14, 4294967295
  %16 = shl i64 %10, %15
  %17 = zext i1 %8 to i32
  %18 = icmp ugt i64 %16, 6368371348078591
  %19 = or i64 %16, 4503599627370496
  %20 = xor i1 %18, true
  %21 = zext i1 %20 to i64
  %22 = shl i64 %19, %21
  %23 = add i64 %22, 35184372088832
  %24 = lshr i64 %23, 46
  %25 = add nsw i64 %24, -91
  %26 = zext i1 %18 to i32
  %27 = add nsw i32 %6, -1012
  %28 = add nsw i32 %27, %17
  %29 = sub nsw i32 %28, %13
  %30 = add nsw i32 %29, %26
  %31 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 0
  %32 = load double, double* %31, align 16
  %33 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 1
  %34 = load double, double* %33, align 8
  %35 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %25
  %36 = load i16, i16* %35, align 2, !noalias !98
  %37 = zext i16 %36 to i64
  %38 = mul i64 %22, %37
  %39 = xor i64 %38, -9223372036854775808
  %40 = sitofp i64 %39 to double
  %41 = fmul double %40, 0x3C00000000000000
  %42 = fmul double %41, %41
  %43 = fmul double %41, 0x3FD5555555555555
  %44 = fadd double %43, -5.000000e-01
  %45 = fmul double %41, 2.000000e-01
  %46 = fadd double %45, -2.500000e-01
  %47 = fmul double %42, 0x3FC5555555555555
  %48 = fsub double %46, %47
  %49 = fmul double %42, %48
  %50 = fadd double %44, %49
  %51 = fmul double %42, %50
  %52 = fadd double %41, %51
  %53 = sitofp i32 %30 to double
  %54 = fmul double %53, 0x3FE62E42FEFA39EF
  %55 = fadd double %32, %34
  %56 = fadd double %54, %55
  %57 = fadd double %56, %52
  %58 = fmul double %57, 0x3FF71547652B82FE
  %59 = and i64 %3, 9223372036854775807
  %60 = icmp ugt i64 %59, 9218868437227405312
  br i1 %60, label %69, label %61

61:                                               ; preds = %1
  %62 = icmp eq i64 %59, 0
  br i1 %62, label %69, label %63

63:                                               ; preds = %61
  %64 = icmp slt i64 %3, 0
  br i1 %64, label %69, label %65

65:                                               ; preds = %63
  %66 = and i64 %3, 9218868437227405312
  %67 = icmp eq i64 %66, 9218868437227405312
  %68 = select i1 %67, double %2, double %58
  br label %69

69:                                               ; preds = %1, %61, %63, %65
  %70 = phi double [ 0xFFF0000000000000, %61 ], [ %68, %65 ], [ 0xFFF8000000000000, %63 ], [ %2, %1 ]
  %71 = fptrunc double %70 to float
  ret float %71
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @log10f(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = and i64 %3, 4503599627370495
  %8 = icmp eq i32 %6, 0
  %9 = select i1 %8, i64 0, i64 4503599627370496
  %10 = or i64 %9, %7
  %11 = or i64 %10, 1
  %12 = tail call i64 @llvm.ctlz.i64(i64 %11, i1 true) #20, !range !30
  %13 = trunc i64 %12 to i32
  %14 = add nuw nsw i64 %12, 4294967285
  %15 = and i64 %14, 4294967295
  %16 = shl i64 %10, %15
  %17 = zext i1 %8 to i32
  %18 = icmp ugt i64 %16, 6368371348078591
  %19 = or i64 %16, 4503599627370496
  %20 = xor i1 %18, true
  %21 = zext i1 %20 to i64
  %22 = shl i64 %19, %21
  %23 = add i64 %22, 35184372088832
  %24 = lshr i64 %23, 46
  %25 = add nsw i64 %24, -91
  %26 = zext i1 %18 to i32
  %27 = add nsw i32 %6, -1012
  %28 = add nsw i32 %27, %17
  %29 = sub nsw i32 %28, %13
  %30 = add nsw i32 %29, %26
  %31 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 0
  %32 = load double, double* %31, align 16
  %33 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %25, i32 1
  %34 = load double, double* %33, align 8
  %35 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %25
  %36 = load i16, i16* %35, align 2, !noalias !101
  %37 = zext i16 %36 to i64
  %38 = mul i64 %22, %37
  %39 = xor i64 %38, -9223372036854775808
  %40 = sitofp i64 %39 to double
  %41 = fmul double %40, 0x3C00000000000000
  %42 = fmul double %41, %41
  %43 = fmul double %41, 0x3FD5555555555555
  %44 = fadd double %43, -5.000000e-01
  %45 = fmul double %41, 2.000000e-01
  %46 = fadd double %45, -2.500000e-01
  %47 = fmul double %42, 0x3FC5555555555555
  %48 = fsub double %46, %47
  %49 = fmul double %42, %48
  %50 = fadd double %44, %49
  %51 = fmul double %42, %50
  %52 = fadd double %41, %51
  %53 = sitofp i32 %30 to double
  %54 = fmul double %53, 0x3FE62E42FEFA39EF
  %55 = fadd double %32, %34
  %56 = fadd double %54, %55
  %57 = fadd double %56, %52
  %58 = fmul double %57, 0x3FDBCB7B1526E50E
  %59 = and i64 %3, 9223372036854775807
  %60 = icmp ugt i64 %59, 9218868437227405312
  br i1 %60, label %69, label %61

61:                                               ; preds = %1
  %62 = icmp eq i64 %59, 0
  br i1 %62, label %69, label %63

63:                                               ; preds = %61
  %64 = icmp slt i64 %3, 0
  br i1 %64, label %69, label %65

65:                                               ; preds = %63
  %66 = and i64 %3, 9218868437227405312
  %67 = icmp eq i64 %66, 9218868437227405312
  %68 = select i1 %67, double %2, double %58
  br label %69

69:                                               ; preds = %1, %61, %63, %65
  %70 = phi double [ 0xFFF0000000000000, %61 ], [ %68, %65 ], [ 0xFFF8000000000000, %63 ], [ %2, %1 ]
  %71 = fptrunc double %70 to float
  ret float %71
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @powf(float noundef %0, float noundef %1) local_unnamed_addr #9 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = bitcast double %3 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = and i64 %5, 4503599627370495
  %10 = icmp eq i32 %8, 0
  %11 = select i1 %10, i64 0, i64 4503599627370496
  %12 = or i64 %11, %9
  %13 = or i64 %12, 1
  %14 = tail call i64 @llvm.ctlz.i64(i64 %13, i1 true) #20, !range !30
  %15 = trunc i64 %14 to i32
  %16 = add nuw nsw i64 %14, 4294967285
  %17 = and i64 %16, 4294967295
  %18 = shl i64 %12, %17
  %19 = zext i1 %10 to i32
  %20 = icmp ugt i64 %18, 6368371348078591
  %21 = or i64 %18, 4503599627370496
  %22 = xor i1 %20, true
  %23 = zext i1 %22 to i64
  %24 = shl i64 %21, %23
  %25 = add i64 %24, 35184372088832
  %26 = lshr i64 %25, 46
  %27 = add nsw i64 %26, -91
  %28 = zext i1 %20 to i32
  %29 = add nsw i32 %8, -1012
  %30 = add nsw i32 %29, %19
  %31 = sub nsw i32 %30, %15
  %32 = add nsw i32 %31, %28
  %33 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %27, i32 0
  %34 = load double, double* %33, align 16
  %35 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %27, i32 1
  %36 = load double, double* %35, align 8
  %37 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %27
  %38 = load i16, i16* %37, align 2, !noalias !104
  %39 = zext i16 %38 to i64
  %40 = mul i64 %24, %39
  %41 = xor i64 %40, -9223372036854775808
  %42 = sitofp i64 %41 to double
  %43 = fmul double %42, 0x3C00000000000000
  %44 = fmul double %43, %43
  %45 = fmul double %43, 0x3FD5555555555555
  %46 = fadd double %45, -5.000000e-01
  %47 = fmul double %43, 2.000000e-01
  %48 = fadd double %47, -2.500000e-01
  %49 = fmul double %44, 0x3FC5555555555555
  %50 = fsub double %48, %49
  %51 = fmul double %44, %50
  %52 = fadd double %46, %51
  %53 = fmul double %44, %52
  %54 = fadd double %43, %53
  %55 = sitofp i32 %32 to double
  %56 = fmul double %55, 0x3FE62E42FEFA39EF
  %57 = fadd double %34, %36
  %58 = fadd double %56, %57
  %59 = fadd double %58, %54
  %60 = bitcast double %4 to i64
  %61 = and i64 %60, 9223372036854775807
  %62 = icmp ult i64 %61, 4922434392715952128
  %63 = and i64 %60, -9223372036854775808
  %64 = or i64 %63, 4922434392715952128
  %65 = bitcast i64 %64 to double
  %66 = select i1 %62, double %4, double %65
  %67 = fmul double %66, %59
  %68 = bitcast double %67 to i64
  %69 = and i64 %68, 9223372036854775807
  %70 = icmp ult i64 %69, 4641240890982006784
  %71 = and i64 %68, -9223372036854775808
  %72 = or i64 %71, 4641240890982006784
  %73 = bitcast i64 %72 to double
  %74 = select i1 %70, double %67, double %73
  %75 = fmul double %74, 0x40671547652B82FE
  %76 = fadd double %75, 0x4338000000000000
  %77 = fadd double %76, 0xC338000000000000
  %78 = bitcast double %76 to i64
  %79 = and i64 %78, 127
  %80 = fmul double %77, 0x3F762E42FF000000
  %81 = fsub double %74, %80
  %82 = fmul double %77, 0x3D5718432A1B0E26
  %83 = fadd double %82, %81
  %84 = icmp ugt i64 %69, 9218868437227405312
  br i1 %84, label %103, label %85

85:                                               ; preds = %2
  %86 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %79, i32 1
  %87 = load double, double* %86, align 8
  %88 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %79, i32 0
  %89 = load double, double* %88, align 16
  %90 = fadd double %83, 1.000000e+00
  %91 = fmul double %83, %83
  %92 = fmul double %83, 0x3FC5555555555555
  %93 = fadd double %92, 5.000000e-01
  %94 = fmul double %91, %93
  %95 = fadd double %90, %94
  %96 = fadd double %87, %89
  %97 = fmul double %95, %96
  %98 = bitcast double %97 to i64
  %99 = shl i64 %78, 45
  %100 = and i64 %99, -4503599627370496
  %101 = add i64 %100, %98
  %102 = bitcast i64 %101 to double
  br label %103

103:                                              ; preds = %2, %85
  %104 = phi double [ %102, %85 ], [ %67, %2 ]
  %105 = lshr i64 %60, 52
  %106 = trunc i64 %105 to i32
  %107 = and i32 %106, 2047
  %108 = add nsw i32 %107, -1076
  %109 = icmp ult i32 %108, -53
  %110 = add nsw i32 %107, -1012
  %111 = zext i32 %110 to i64
  %112 = shl i64 %60, %111
  %113 = select i1 %109, i64 0, i64 %112
  %114 = icmp ugt i32 %107, 1022
  %115 = and i64 %113, 9223372036854775807
  %116 = icmp eq i64 %115, 0
  %117 = select i1 %114, i1 %116, i1 false
  %118 = icmp slt i64 %113, 0
  %119 = icmp eq i64 %61, 0
  %120 = icmp eq i64 %5, 4607182418800017408
  %121 = or i1 %120, %119
  br i1 %121, label %150, label %122

122:                                              ; preds = %103
  %123 = and i64 %5, 9223372036854775807
  %124 = icmp ugt i64 %123, 9218868437227405312
  %125 = icmp ugt i64 %61, 9218868437227405312
  %126 = or i1 %124, %125
  br i1 %126, label %127, label %129

127:                                              ; preds = %122
  %128 = select i1 %124, double %3, double %4
  br label %150

129:                                              ; preds = %122
  %130 = icmp eq i64 %123, 0
  %131 = and i64 %5, 9218868437227405312
  %132 = icmp eq i64 %131, 9218868437227405312
  %133 = or i1 %130, %132
  br i1 %133, label %134, label %138

134:                                              ; preds = %129
  %135 = icmp slt i64 %60, 0
  %136 = xor i1 %130, %135
  %137 = select i1 %136, double 0.000000e+00, double 0x7FF0000000000000
  br label %141

138:                                              ; preds = %129
  %139 = icmp sgt i64 %5, -1
  %140 = select i1 %139, i1 true, i1 %117
  br i1 %140, label %141, label %150

141:                                              ; preds = %138, %134
  %142 = phi double [ %137, %134 ], [ %104, %138 ]
  %143 = icmp slt i64 %5, 0
  %144 = select i1 %143, i1 %117, i1 false
  %145 = select i1 %144, i1 %118, i1 false
  %146 = bitcast double %142 to i64
  %147 = select i1 %145, i64 -9223372036854775808, i64 0
  %148 = xor i64 %147, %146
  %149 = bitcast i64 %148 to double
  br label %150

150:                                              ; preds = %103, %127, %138, %141
  %151 = phi double [ %128, %127 ], [ %149, %141 ], [ 1.000000e+00, %103 ], [ 0xFFF8000000000000, %138 ]
  %152 = fptrunc double %151 to float
  ret float %152
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @sinf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = icmp ult i32 %6, 1022
  %8 = add nsw i32 %6, -1013
  %9 = select i1 %7, i32 0, i32 %8
  %10 = lshr i32 %9, 6
  %11 = and i32 %9, 63
  %12 = and i64 %3, 4503599627370495
  %13 = or i64 %12, 4503599627370496
  %14 = zext i64 %13 to i128
  %15 = zext i32 %10 to i64
  %16 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %15
  %17 = load i64, i64* %16, align 8, !noalias !107
  %18 = zext i32 %11 to i64
  %19 = shl i64 %17, %18
  %20 = add nuw nsw i32 %10, 1
  %21 = zext i32 %20 to i64
  %22 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %21
  %23 = load i64, i64* %22, align 8, !noalias !107
  %24 = lshr i64 %23, 1
  %25 = xor i32 %11, 63
  %26 = zext i32 %25 to i64
  %27 = lshr i64 %24, %26
  %28 = or i64 %27, %19
  %29 = zext i64 %28 to i128
  %30 = shl nuw i128 %29, 64
  %31 = shl i64 %23, %18
  %32 = add nuw nsw i32 %10, 2
  %33 = zext i32 %32 to i64
  %34 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %33
  %35 = load i64, i64* %34, align 8, !noalias !107
  %36 = lshr i64 %35, 1
  %37 = lshr i64 %36, %26
  %38 = or i64 %37, %31
  %39 = zext i64 %38 to i128
  %40 = shl i64 %35, %18
  %41 = add nuw nsw i32 %10, 3
  %42 = zext i32 %41 to i64
  %43 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %42
  %44 = load i64, i64* %43, align 8, !noalias !107
  %45 = lshr i64 %44, 1
  %46 = lshr i64 %45, %26
  %47 = or i64 %46, %40
  %48 = zext i64 %47 to i128
  %49 = mul nuw nsw i128 %48, %14
  %50 = lshr i128 %49, 64
  %51 = or i128 %30, %39
  %52 = mul i128 %51, %14
  %53 = add i128 %50, %52
  %54 = lshr i128 %53, 125
  %55 = trunc i128 %54 to i32
  %56 = add nuw nsw i32 %55, 1
  %57 = lshr i32 %56, 1
  %58 = and i64 %3, 9223372036854775807
  %59 = icmp ult i64 %58, 4605200834963974390
  %60 = select i1 %59, i32 0, i32 %57
  %61 = bitcast i64 %58 to double
  %62 = lshr i128 %53, 62
  %63 = trunc i128 %62 to i64
  %64 = sitofp i64 %63 to double
  %65 = fmul double %64, 0x3BF921FB54442D18
  %66 = select i1 %59, double %61, double %65
  %67 = fmul double %66, %66
  %68 = and i32 %60, 1
  %69 = icmp eq i32 %68, 0
  %70 = select i1 %69, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %71 = fmul double %67, %70
  %72 = select i1 %69, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %73 = fadd double %72, %71
  %74 = fmul double %67, %73
  %75 = select i1 %69, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %76 = fadd double %75, %74
  %77 = fmul double %67, %76
  %78 = select i1 %69, double 0x3F81111111111111, double 0x3FA5555555555555
  %79 = fadd double %78, %77
  %80 = fmul double %67, %79
  %81 = select i1 %69, double 0xBFC5555555555555, double -5.000000e-01
  %82 = fadd double %81, %80
  %83 = and i32 %60, 2
  %84 = fmul double %67, %82
  %85 = fadd double %84, 1.000000e+00
  %86 = select i1 %69, double %66, double 1.000000e+00
  %87 = fmul double %86, %85
  %88 = bitcast double %87 to i64
  %89 = zext i32 %83 to i64
  %90 = shl nuw i64 %89, 62
  %91 = and i64 %3, -9223372036854775808
  %92 = xor i64 %90, %91
  %93 = xor i64 %92, %88
  %94 = bitcast i64 %93 to double
  %95 = icmp ugt i64 %58, 9218868437227405312
  %96 = and i64 %3, 9218868437227405312
  %97 = icmp eq i64 %96, 9218868437227405312
  %98 = fptrunc double %94 to float
  %99 = select i1 %97, float 0xFFF8000000000000, float %98
  %100 = select i1 %95, float %0, float %99
  ret float %100
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @cosf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = icmp ult i32 %6, 1022
  %8 = add nsw i32 %6, -1013
  %9 = select i1 %7, i32 0, i32 %8
  %10 = lshr i32 %9, 6
  %11 = and i32 %9, 63
  %12 = and i64 %3, 4503599627370495
  %13 = or i64 %12, 4503599627370496
  %14 = zext i64 %13 to i128
  %15 = zext i32 %10 to i64
  %16 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %15
  %17 = load i64, i64* %16, align 8, !noalias !110
  %18 = zext i32 %11 to i64
  %19 = shl i64 %17, %18
  %20 = add nuw nsw i32 %10, 1
  %21 = zext i32 %20 to i64
  %22 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %21
  %23 = load i64, i64* %22, align 8, !noalias !110
  %24 = lshr i64 %23, 1
  %25 = xor i32 %11, 63
  %26 = zext i32 %25 to i64
  %27 = lshr i64 %24, %26
  %28 = or i64 %27, %19
  %29 = zext i64 %28 to i128
  %30 = shl nuw i128 %29, 64
  %31 = shl i64 %23, %18
  %32 = add nuw nsw i32 %10, 2
  %33 = zext i32 %32 to i64
  %34 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %33
  %35 = load i64, i64* %34, align 8, !noalias !110
  %36 = lshr i64 %35, 1
  %37 = lshr i64 %36, %26
  %38 = or i64 %37, %31
  %39 = zext i64 %38 to i128
  %40 = shl i64 %35, %18
  %41 = add nuw nsw i32 %10, 3
  %42 = zext i32 %41 to i64
  %43 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %42
  %44 = load i64, i64* %43, align 8, !noalias !110
  %45 = lshr i64 %44, 1
  %46 = lshr i64 %45, %26
  %47 = or i64 %46, %40
  %48 = zext i64 %47 to i128
  %49 = mul nuw nsw i128 %48, %14
  %50 = lshr i128 %49, 64
  %51 = or i128 %30, %39
  %52 = mul i128 %51, %14
  %53 = add i128 %50, %52
  %54 = lshr i128 %53, 125
  %55 = trunc i128 %54 to i32
  %56 = add nuw nsw i32 %55, 1
  %57 = lshr i32 %56, 1
  %58 = and i64 %3, 9223372036854775807
  %59 = icmp ult i64 %58, 4605200834963974390
  %60 = add nuw nsw i32 %57, 1
  %61 = select i1 %59, i32 1, i32 %60
  %62 = bitcast i64 %58 to double
  %63 = lshr i128 %53, 62
  %64 = trunc i128 %63 to i64
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 0x3BF921FB54442D18
  %67 = select i1 %59, double %62, double %66
  %68 = fmul double %67, %67
  %69 = and i32 %61, 1
  %70 = icmp eq i32 %69, 0
  %71 = select i1 %70, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %72 = fmul double %68, %71
  %73 = select i1 %70, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %74 = fadd double %73, %72
  %75 = fmul double %68, %74
  %76 = select i1 %70, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %77 = fadd double %76, %75
  %78 = fmul double %68, %77
  %79 = select i1 %70, double 0x3F81111111111111, double 0x3FA5555555555555
  %80 = fadd double %79, %78
  %81 = fmul double %68, %80
  %82 = select i1 %70, double 0xBFC5555555555555, double -5.000000e-01
  %83 = fadd double %82, %81
  %84 = and i32 %61, 2
  %85 = fmul double %68, %83
  %86 = fadd double %85, 1.000000e+00
  %87 = select i1 %70, double %67, double 1.000000e+00
  %88 = fmul double %87, %86
  %89 = bitcast double %88 to i64
  %90 = zext i32 %84 to i64
  %91 = shl nuw i64 %90, 62
  %92 = xor i64 %91, %89
  %93 = bitcast i64 %92 to double
  %94 = icmp ugt i64 %58, 9218868437227405312
  %95 = and i64 %3, 9218868437227405312
  %96 = icmp eq i64 %95, 9218868437227405312
  %97 = fptrunc double %93 to float
  %98 = select i1 %96, float 0xFFF8000000000000, float %97
  %99 = select i1 %94, float %0, float %98
  ret float %99
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @tanf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = icmp ult i32 %6, 1022
  %8 = add nsw i32 %6, -1013
  %9 = select i1 %7, i32 0, i32 %8
  %10 = lshr i32 %9, 6
  %11 = and i32 %9, 63
  %12 = and i64 %3, 4503599627370495
  %13 = or i64 %12, 4503599627370496
  %14 = zext i64 %13 to i128
  %15 = zext i32 %10 to i64
  %16 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %15
  %17 = load i64, i64* %16, align 8, !noalias !113
  %18 = zext i32 %11 to i64
  %19 = shl i64 %17, %18
  %20 = add nuw nsw i32 %10, 1
  %21 = zext i32 %20 to i64
  %22 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %21
  %23 = load i64, i64* %22, align 8, !noalias !113
  %24 = lshr i64 %23, 1
  %25 = xor i32 %11, 63
  %26 = zext i32 %25 to i64
  %27 = lshr i64 %24, %26
  %28 = or i64 %27, %19
  %29 = zext i64 %28 to i128
  %30 = shl nuw i128 %29, 64
  %31 = shl i64 %23, %18
  %32 = add nuw nsw i32 %10, 2
  %33 = zext i32 %32 to i64
  %34 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %33
  %35 = load i64, i64* %34, align 8, !noalias !113
  %36 = lshr i64 %35, 1
  %37 = lshr i64 %36, %26
  %38 = or i64 %37, %31
  %39 = zext i64 %38 to i128
  %40 = shl i64 %35, %18
  %41 = add nuw nsw i32 %10, 3
  %42 = zext i32 %41 to i64
  %43 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %42
  %44 = load i64, i64* %43, align 8, !noalias !113
  %45 = lshr i64 %44, 1
  %46 = lshr i64 %45, %26
  %47 = or i64 %46, %40
  %48 = zext i64 %47 to i128
  %49 = mul nuw nsw i128 %48, %14
  %50 = lshr i128 %49, 64
  %51 = or i128 %30, %39
  %52 = mul i128 %51, %14
  %53 = add i128 %50, %52
  %54 = lshr i128 %53, 125
  %55 = trunc i128 %54 to i32
  %56 = add nuw nsw i32 %55, 1
  %57 = lshr i32 %56, 1
  %58 = and i64 %3, 9223372036854775807
  %59 = icmp ult i64 %58, 4605200834963974390
  %60 = select i1 %59, i32 0, i32 %57
  %61 = bitcast i64 %58 to double
  %62 = lshr i128 %53, 62
  %63 = trunc i128 %62 to i64
  %64 = sitofp i64 %63 to double
  %65 = fmul double %64, 0x3BF921FB54442D18
  %66 = select i1 %59, double %61, double %65
  %67 = fmul double %66, %66
  %68 = and i32 %60, 1
  %69 = icmp eq i32 %68, 0
  %70 = select i1 %69, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %71 = fmul double %67, %70
  %72 = select i1 %69, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %73 = fadd double %72, %71
  %74 = fmul double %67, %73
  %75 = select i1 %69, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %76 = fadd double %75, %74
  %77 = fmul double %67, %76
  %78 = select i1 %69, double 0x3F81111111111111, double 0x3FA5555555555555
  %79 = fadd double %78, %77
  %80 = fmul double %67, %79
  %81 = select i1 %69, double 0xBFC5555555555555, double -5.000000e-01
  %82 = fadd double %81, %80
  %83 = and i32 %60, 2
  %84 = fmul double %67, %82
  %85 = fadd double %84, 1.000000e+00
  %86 = select i1 %69, double %66, double 1.000000e+00
  %87 = fmul double %86, %85
  %88 = bitcast double %87 to i64
  %89 = zext i32 %83 to i64
  %90 = shl nuw i64 %89, 62
  %91 = xor i64 %90, %88
  %92 = bitcast i64 %91 to double
  %93 = add nuw nsw i32 %60, 1
  %94 = and i32 %93, 1
  %95 = icmp eq i32 %94, 0
  %96 = select i1 %95, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %97 = fmul double %67, %96
  %98 = select i1 %95, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %99 = fadd double %98, %97
  %100 = fmul double %67, %99
  %101 = select i1 %95, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %102 = fadd double %101, %100
  %103 = fmul double %67, %102
  %104 = select i1 %95, double 0x3F81111111111111, double 0x3FA5555555555555
  %105 = fadd double %104, %103
  %106 = fmul double %67, %105
  %107 = select i1 %95, double 0xBFC5555555555555, double -5.000000e-01
  %108 = fadd double %107, %106
  %109 = and i32 %93, 2
  %110 = fmul double %67, %108
  %111 = fadd double %110, 1.000000e+00
  %112 = select i1 %95, double %66, double 1.000000e+00
  %113 = fmul double %112, %111
  %114 = bitcast double %113 to i64
  %115 = zext i32 %109 to i64
  %116 = shl nuw i64 %115, 62
  %117 = xor i64 %116, %114
  %118 = bitcast i64 %117 to double
  %119 = fdiv double %92, %118
  %120 = bitcast double %119 to i64
  %121 = and i64 %3, -9223372036854775808
  %122 = xor i64 %121, %120
  %123 = bitcast i64 %122 to double
  %124 = icmp ugt i64 %58, 9218868437227405312
  %125 = and i64 %3, 9218868437227405312
  %126 = icmp eq i64 %125, 9218868437227405312
  %127 = fptrunc double %123 to float
  %128 = select i1 %126, float 0xFFF8000000000000, float %127
  %129 = select i1 %124, float %0, float %128
  ret float %129
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @hypotf(float noundef %0, float noundef %1) local_unnamed_addr #9 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = fmul double %3, %3
  %6 = fmul double %4, %4
  %7 = fadd double %5, %6
  %8 = tail call double @llvm.sqrt.f64(double %7)
  %9 = bitcast double %3 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = icmp eq i64 %10, 9218868437227405312
  %12 = bitcast double %4 to i64
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp eq i64 %13, 9218868437227405312
  %15 = or i1 %11, %14
  %16 = fptrunc double %8 to float
  %17 = select i1 %15, float 0x7FF0000000000000, float %16
  ret float %17
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn writeonly
define dso_local void @sincosf(float noundef %0, float* nocapture noundef writeonly %1, float* nocapture noundef writeonly %2) local_unnamed_addr #13 {
  %4 = fpext float %0 to double
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = icmp ult i32 %8, 1022
  %10 = add nsw i32 %8, -1013
  %11 = select i1 %9, i32 0, i32 %10
  %12 = lshr i32 %11, 6
  %13 = and i32 %11, 63
  %14 = and i64 %5, 4503599627370495
  %15 = or i64 %14, 4503599627370496
  %16 = zext i64 %15 to i128
  %17 = zext i32 %12 to i64
  %18 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %17
  %19 = load i64, i64* %18, align 8, !noalias !116
  %20 = zext i32 %13 to i64
  %21 = shl i64 %19, %20
  %22 = add nuw nsw i32 %12, 1
  %23 = zext i32 %22 to i64
  %24 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %23
  %25 = load i64, i64* %24, align 8, !noalias !116
  %26 = lshr i64 %25, 1
  %27 = xor i32 %13, 63
  %28 = zext i32 %27 to i64
  %29 = lshr i64 %26, %28
  %30 = or i64 %29, %21
  %31 = zext i64 %30 to i128
  %32 = shl nuw i128 %31, 64
  %33 = shl i64 %25, %20
  %34 = add nuw nsw i32 %12, 2
  %35 = zext i32 %34 to i64
  %36 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %35
  %37 = load i64, i64* %36, align 8, !noalias !116
  %38 = lshr i64 %37, 1
  %39 = lshr i64 %38, %28
  %40 = or i64 %39, %33
  %41 = zext i64 %40 to i128
  %42 = shl i64 %37, %20
  %43 = add nuw nsw i32 %12, 3
  %44 = zext i32 %43 to i64
  %45 = getelementptr [20 x i64], [20 x i64]* @two_over_pi, i64 0, i64 %44
  %46 = load i64, i64* %45, align 8, !noalias !116
  %47 = lshr i64 %46, 1
  %48 = lshr i64 %47, %28
  %49 = or i64 %48, %42
  %50 = zext i64 %49 to i128
  %51 = mul nuw nsw i128 %50, %16
  %52 = lshr i128 %51, 64
  %53 = or i128 %32, %41
  %54 = mul i128 %53, %16
  %55 = add i128 %52, %54
  %56 = lshr i128 %55, 125
  %57 = trunc i128 %56 to i32
  %58 = add nuw nsw i32 %57, 1
  %59 = lshr i32 %58, 1
  %60 = and i64 %5, 9223372036854775807
  %61 = icmp ult i64 %60, 4605200834963974390
  %62 = select i1 %61, i32 0, i32 %59
  %63 = bitcast i64 %60 to double
  %64 = lshr i128 %55, 62
  %65 = trunc i128 %64 to i64
  %66 = sitofp i64 %65 to double
  %67 = fmul double %66, 0x3BF921FB54442D18
  %68 = select i1 %61, double %63, double %67
  %69 = fmul double %68, %68
  %70 = and i32 %62, 1
  %71 = icmp eq i32 %70, 0
  %72 = select i1 %71, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %73 = fmul double %69, %72
  %74 = select i1 %71, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %75 = fadd double %74, %73
  %76 = fmul double %69, %75
  %77 = select i1 %71, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %78 = fadd double %77, %76
  %79 = fmul double %69, %78
  %80 = select i1 %71, double 0x3F81111111111111, double 0x3FA5555555555555
  %81 = fadd double %80, %79
  %82 = fmul double %69, %81
  %83 = select i1 %71, double 0xBFC5555555555555, double -5.000000e-01
  %84 = fadd double %83, %82
  %85 = and i32 %62, 2
  %86 = fmul double %69, %84
  %87 = fadd double %86, 1.000000e+00
  %88 = select i1 %71, double %68, double 1.000000e+00
  %89 = fmul double %88, %87
  %90 = bitcast double %89 to i64
  %91 = zext i32 %85 to i64
  %92 = shl nuw i64 %91, 62
  %93 = and i64 %5, -9223372036854775808
  %94 = xor i64 %92, %93
  %95 = xor i64 %94, %90
  %96 = bitcast i64 %95 to double
  %97 = icmp ugt i64 %60, 9218868437227405312
  %98 = and i64 %5, 9218868437227405312
  %99 = icmp eq i64 %98, 9218868437227405312
  %100 = fptrunc double %96 to float
  %101 = select i1 %99, float 0xFFF8000000000000, float %100
  %102 = select i1 %97, float %0, float %101
  store float %102, float* %1, align 4
  %103 = add nuw nsw i32 %62, 1
  %104 = and i32 %103, 1
  %105 = icmp eq i32 %104, 0
  %106 = select i1 %105, double 0xBE5AE64567F544E4, double 0xBE927E4FB7789F5C
  %107 = fmul double %69, %106
  %108 = select i1 %105, double 0x3EC71DE3A556C734, double 0x3EFA01A01A01A01A
  %109 = fadd double %108, %107
  %110 = fmul double %69, %109
  %111 = select i1 %105, double 0xBF2A01A01A01A01A, double 0xBF56C16C16C16C17
  %112 = fadd double %111, %110
  %113 = fmul double %69, %112
  %114 = select i1 %105, double 0x3F81111111111111, double 0x3FA5555555555555
  %115 = fadd double %114, %113
  %116 = fmul double %69, %115
  %117 = select i1 %105, double 0xBFC5555555555555, double -5.000000e-01
  %118 = fadd double %117, %116
  %119 = and i32 %103, 2
  %120 = fmul double %69, %118
  %121 = fadd double %120, 1.000000e+00
  %122 = select i1 %105, double %68, double 1.000000e+00
  %123 = fmul double %122, %121
  %124 = bitcast double %123 to i64
  %125 = zext i32 %119 to i64
  %126 = shl nuw i64 %125, 62
  %127 = xor i64 %126, %124
  %128 = bitcast i64 %127 to double
  %129 = fptrunc double %128 to float
  %130 = select i1 %99, float 0xFFF8000000000000, float %129
  %131 = select i1 %97, float %0, float %130
  store float %131, float* %2, align 4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @cbrtf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ne i64 %4, 0
  %6 = and i64 %3, 9218868437227405312
  %7 = icmp ne i64 %6, 9218868437227405312
  %8 = and i1 %5, %7
  br i1 %8, label %9, label %104

9:                                                ; preds = %1
  %10 = lshr i64 %3, 52
  %11 = trunc i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = and i64 %3, 4503599627370495
  %14 = icmp eq i32 %12, 0
  %15 = select i1 %14, i64 0, i64 4503599627370496
  %16 = or i64 %15, %13
  %17 = or i64 %16, 1
  %18 = tail call i64 @llvm.ctlz.i64(i64 %17, i1 true) #20, !range !30
  %19 = trunc i64 %18 to i32
  %20 = add nuw nsw i64 %18, 4294967285
  %21 = and i64 %20, 4294967295
  %22 = shl i64 %16, %21
  %23 = zext i1 %14 to i32
  %24 = icmp ugt i64 %22, 6368371348078591
  %25 = or i64 %22, 4503599627370496
  %26 = xor i1 %24, true
  %27 = zext i1 %26 to i64
  %28 = shl i64 %25, %27
  %29 = add i64 %28, 35184372088832
  %30 = lshr i64 %29, 46
  %31 = add nsw i64 %30, -91
  %32 = zext i1 %24 to i32
  %33 = add nsw i32 %12, -1012
  %34 = add nsw i32 %33, %23
  %35 = sub nsw i32 %34, %19
  %36 = add nsw i32 %35, %32
  %37 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %31, i32 0
  %38 = load double, double* %37, align 16
  %39 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %31, i32 1
  %40 = load double, double* %39, align 8
  %41 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %31
  %42 = load i16, i16* %41, align 2, !noalias !119
  %43 = zext i16 %42 to i64
  %44 = mul i64 %28, %43
  %45 = xor i64 %44, -9223372036854775808
  %46 = sitofp i64 %45 to double
  %47 = fmul double %46, 0x3C00000000000000
  %48 = fmul double %47, %47
  %49 = fmul double %47, 0x3FD5555555555555
  %50 = fadd double %49, -5.000000e-01
  %51 = fmul double %47, 2.000000e-01
  %52 = fadd double %51, -2.500000e-01
  %53 = fmul double %48, 0x3FC5555555555555
  %54 = fsub double %52, %53
  %55 = fmul double %48, %54
  %56 = fadd double %50, %55
  %57 = fmul double %48, %56
  %58 = fadd double %47, %57
  %59 = sitofp i32 %36 to double
  %60 = fmul double %59, 0x3FE62E42FEFA39EF
  %61 = fadd double %38, %40
  %62 = fadd double %60, %61
  %63 = fadd double %62, %58
  %64 = fmul double %63, 0x3FD5555555555555
  %65 = bitcast double %64 to i64
  %66 = and i64 %65, 9223372036854775807
  %67 = icmp ult i64 %66, 4641240890982006784
  %68 = and i64 %65, -9223372036854775808
  %69 = or i64 %68, 4641240890982006784
  %70 = bitcast i64 %69 to double
  %71 = select i1 %67, double %64, double %70
  %72 = fmul double %71, 0x40671547652B82FE
  %73 = fadd double %72, 0x4338000000000000
  %74 = fadd double %73, 0xC338000000000000
  %75 = bitcast double %73 to i64
  %76 = and i64 %75, 127
  %77 = fmul double %74, 0x3F762E42FF000000
  %78 = fsub double %71, %77
  %79 = fmul double %74, 0x3D5718432A1B0E26
  %80 = fadd double %79, %78
  %81 = icmp ugt i64 %66, 9218868437227405312
  br i1 %81, label %99, label %82

82:                                               ; preds = %9
  %83 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %76, i32 1
  %84 = load double, double* %83, align 8
  %85 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %76, i32 0
  %86 = load double, double* %85, align 16
  %87 = fadd double %80, 1.000000e+00
  %88 = fmul double %80, %80
  %89 = fmul double %80, 0x3FC5555555555555
  %90 = fadd double %89, 5.000000e-01
  %91 = fmul double %88, %90
  %92 = fadd double %87, %91
  %93 = fadd double %84, %86
  %94 = fmul double %92, %93
  %95 = bitcast double %94 to i64
  %96 = shl i64 %75, 45
  %97 = and i64 %96, -4503599627370496
  %98 = add i64 %97, %95
  br label %99

99:                                               ; preds = %9, %82
  %100 = phi i64 [ %65, %9 ], [ %98, %82 ]
  %101 = and i64 %3, -9223372036854775808
  %102 = xor i64 %101, %100
  %103 = bitcast i64 %102 to double
  br label %104

104:                                              ; preds = %1, %99
  %105 = phi double [ %103, %99 ], [ %2, %1 ]
  %106 = fptrunc double %105 to float
  ret float %106
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @tanhf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = fmul double %2, 2.000000e+00
  %4 = bitcast double %3 to i64
  %5 = and i64 %4, 9223372036854775807
  %6 = icmp ult i64 %5, 4641240890982006784
  %7 = and i64 %4, -9223372036854775808
  %8 = or i64 %7, 4641240890982006784
  %9 = bitcast i64 %8 to double
  %10 = select i1 %6, double %3, double %9
  %11 = fmul double %10, 0x40671547652B82FE
  %12 = fadd double %11, 0x4338000000000000
  %13 = fadd double %12, 0xC338000000000000
  %14 = bitcast double %12 to i64
  %15 = and i64 %14, 127
  %16 = fmul double %13, 0x3F762E42FF000000
  %17 = fsub double %10, %16
  %18 = fmul double %13, 0x3D5718432A1B0E26
  %19 = fadd double %18, %17
  %20 = icmp ugt i64 %5, 9218868437227405312
  br i1 %20, label %39, label %21

21:                                               ; preds = %1
  %22 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 1
  %23 = load double, double* %22, align 8
  %24 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %15, i32 0
  %25 = load double, double* %24, align 16
  %26 = fadd double %19, 1.000000e+00
  %27 = fmul double %19, %19
  %28 = fmul double %19, 0x3FC5555555555555
  %29 = fadd double %28, 5.000000e-01
  %30 = fmul double %27, %29
  %31 = fadd double %26, %30
  %32 = fadd double %23, %25
  %33 = fmul double %31, %32
  %34 = bitcast double %33 to i64
  %35 = shl i64 %14, 45
  %36 = and i64 %35, -4503599627370496
  %37 = add i64 %36, %34
  %38 = bitcast i64 %37 to double
  br label %39

39:                                               ; preds = %1, %21
  %40 = phi double [ %38, %21 ], [ %3, %1 ]
  %41 = fmul double %2, %2
  %42 = bitcast double %2 to i64
  %43 = and i64 %42, 9218868437227405312
  %44 = icmp ult i64 %43, 4580160821035794432
  br i1 %44, label %45, label %51

45:                                               ; preds = %39
  %46 = fmul double %41, 0x3FC1111111111111
  %47 = fadd double %46, 0xBFD5555555555555
  %48 = fmul double %41, %47
  %49 = fadd double %48, 1.000000e+00
  %50 = fmul double %49, %2
  br label %55

51:                                               ; preds = %39
  %52 = fadd double %40, -1.000000e+00
  %53 = fadd double %40, 1.000000e+00
  %54 = fdiv double %52, %53
  br label %55

55:                                               ; preds = %51, %45
  %56 = phi double [ %50, %45 ], [ %54, %51 ]
  %57 = fptrunc double %56 to float
  ret float %57
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @expm1f(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = icmp slt i64 %3, 0
  %5 = icmp ult i64 %3, 4652007308841189376
  %6 = and i64 %3, 9223090561878065152
  %7 = icmp ult i64 %6, 4636737291354636288
  %8 = select i1 %4, i64 4636737291354636288, i64 4652007308841189376
  %9 = select i1 %4, i1 %7, i1 %5
  %10 = and i64 %3, -9223372036854775808
  %11 = or i64 %8, %10
  %12 = bitcast i64 %11 to double
  %13 = select i1 %9, double %2, double %12
  %14 = fmul double %13, 0x40671547652B82FE
  %15 = fadd double %14, 0x4338000000000000
  %16 = fadd double %15, 0xC338000000000000
  %17 = bitcast double %15 to i64
  %18 = trunc i64 %17 to i32
  %19 = ashr i32 %18, 7
  %20 = and i64 %17, 127
  %21 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %20, i32 0
  %22 = load double, double* %21, align 16, !noalias !122
  %23 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %20, i32 1
  %24 = load double, double* %23, align 8, !noalias !122
  %25 = fmul double %16, 0x3F762E42FF000000
  %26 = fsub double %13, %25
  %27 = fmul double %16, 0x3D5718432A1B0E26
  %28 = fadd double %27, %26
  %29 = fmul double %28, %28
  %30 = icmp slt i32 %18, 25600
  %31 = sub nsw i32 1023, %19
  %32 = select i1 %30, i32 %31, i32 823
  %33 = zext i32 %32 to i64
  %34 = shl i64 %33, 52
  %35 = bitcast i64 %34 to double
  %36 = fneg double %35
  %37 = bitcast double %22 to i64
  %38 = and i64 %37, 9223372036854775807
  %39 = bitcast double %36 to i64
  %40 = and i64 %39, 9223372036854775807
  %41 = icmp ult i64 %38, %40
  %42 = select i1 %41, double %36, double %22
  %43 = select i1 %41, double %22, double %36
  %44 = fadd double %42, %43
  %45 = bitcast double %26 to i64
  %46 = and i64 %45, -134217728
  %47 = bitcast i64 %46 to double
  %48 = fmul double %22, %47
  %49 = fadd double %48, %44
  %50 = and i64 %3, 9223372036854775807
  %51 = add nsw i64 %50, -9218868437227405313
  %52 = icmp ult i64 %51, -4854880398305394689
  br i1 %52, label %91, label %53

53:                                               ; preds = %1
  %54 = fsub double %26, %47
  %55 = fadd double %27, %54
  %56 = fmul double %55, %22
  %57 = fadd double %28, 1.000000e+00
  %58 = fmul double %57, %24
  %59 = fadd double %56, %58
  %60 = fmul double %28, 0x3FC5555555555555
  %61 = fadd double %60, 5.000000e-01
  %62 = fmul double %28, 0x3F81111111111111
  %63 = fadd double %62, 0x3FA5555555555555
  %64 = fmul double %29, 0x3F56C16C16C16C17
  %65 = fadd double %63, %64
  %66 = fmul double %29, %65
  %67 = fadd double %61, %66
  %68 = fmul double %29, %67
  %69 = fadd double %22, %24
  %70 = fmul double %68, %69
  %71 = fadd double %59, %70
  %72 = fsub double %42, %44
  %73 = fadd double %43, %72
  %74 = fsub double %44, %49
  %75 = fadd double %48, %74
  %76 = fadd double %73, %75
  %77 = fadd double %71, %76
  %78 = fadd double %49, %77
  %79 = ashr i32 %18, 8
  %80 = add nsw i32 %79, 1023
  %81 = zext i32 %80 to i64
  %82 = shl i64 %81, 52
  %83 = bitcast i64 %82 to double
  %84 = fmul double %78, %83
  %85 = add nsw i32 %19, 1023
  %86 = sub nsw i32 %85, %79
  %87 = zext i32 %86 to i64
  %88 = shl i64 %87, 52
  %89 = bitcast i64 %88 to double
  %90 = fmul double %84, %89
  br label %91

91:                                               ; preds = %1, %53
  %92 = phi double [ %90, %53 ], [ %2, %1 ]
  %93 = fptrunc double %92 to float
  ret float %93
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @log1pf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 4607182418800017408
  %6 = select i1 %5, double %2, double 1.000000e+00
  %7 = select i1 %5, double 1.000000e+00, double %2
  %8 = fadd double %6, %7
  %9 = bitcast double %8 to i64
  %10 = lshr i64 %9, 52
  %11 = trunc i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = and i64 %9, 4503599627370495
  %14 = icmp eq i32 %12, 0
  %15 = select i1 %14, i64 0, i64 4503599627370496
  %16 = or i64 %15, %13
  %17 = or i64 %16, 1
  %18 = tail call i64 @llvm.ctlz.i64(i64 %17, i1 true) #20, !range !30
  %19 = trunc i64 %18 to i32
  %20 = add nuw nsw i64 %18, 4294967285
  %21 = and i64 %20, 4294967295
  %22 = shl i64 %16, %21
  %23 = zext i1 %14 to i32
  %24 = icmp ugt i64 %22, 6368371348078591
  %25 = or i64 %22, 4503599627370496
  %26 = xor i1 %24, true
  %27 = zext i1 %26 to i64
  %28 = shl i64 %25, %27
  %29 = add i64 %28, 35184372088832
  %30 = lshr i64 %29, 46
  %31 = add nsw i64 %30, -91
  %32 = zext i1 %24 to i32
  %33 = add nsw i32 %12, -1012
  %34 = add nsw i32 %33, %23
  %35 = sub nsw i32 %34, %19
  %36 = add nsw i32 %35, %32
  %37 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %31, i32 0
  %38 = load double, double* %37, align 16
  %39 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %31
  %40 = load i16, i16* %39, align 2, !noalias !125
  %41 = zext i16 %40 to i64
  %42 = mul i64 %28, %41
  %43 = add i64 %42, -9223372036317904896
  %44 = lshr i64 %43, 30
  %45 = trunc i64 %44 to i32
  %46 = and i64 %43, 3221225472
  %47 = sub i64 %42, %46
  %48 = trunc i64 %47 to i32
  %49 = sitofp i32 %45 to double
  %50 = fmul double %49, 0x3DE0000000000000
  %51 = sitofp i32 %48 to double
  %52 = fmul double %51, 0x3C00000000000000
  %53 = fadd double %50, %52
  %54 = fmul double %53, %53
  %55 = sitofp i32 %36 to double
  %56 = fmul double %55, 0x3FE62E42FF000000
  %57 = fadd double %56, %38
  %58 = fadd double %57, %50
  %59 = fmul double %50, 5.000000e-01
  %60 = fmul double %50, %59
  %61 = fsub double %52, %60
  %62 = fadd double %58, %61
  %63 = icmp ult i64 %4, 4472074429978902528
  br i1 %63, label %64, label %68

64:                                               ; preds = %1
  %65 = fmul double %2, 5.000000e-01
  %66 = fmul double %65, %2
  %67 = fsub double %2, %66
  br label %110

68:                                               ; preds = %1
  %69 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %31, i32 1
  %70 = load double, double* %69, align 8
  %71 = fmul double %55, 0x3DC718432A1B0E26
  %72 = fsub double %70, %71
  %73 = fsub double %58, %62
  %74 = fadd double %61, %73
  %75 = fadd double %74, %72
  %76 = fmul double %52, 5.000000e-01
  %77 = fadd double %50, %53
  %78 = fmul double %76, %77
  %79 = fsub double %75, %78
  %80 = fmul double %53, %54
  %81 = fmul double %53, 2.500000e-01
  %82 = fsub double 0x3FD5555555555555, %81
  %83 = fmul double %53, 0x3FC5555555555555
  %84 = fsub double 2.000000e-01, %83
  %85 = fmul double %53, 1.250000e-01
  %86 = fsub double 0x3FC2492492492492, %85
  %87 = fmul double %54, 0x3FBC71C71C71C71C
  %88 = fadd double %86, %87
  %89 = fmul double %54, %88
  %90 = fadd double %84, %89
  %91 = fmul double %54, %90
  %92 = fadd double %82, %91
  %93 = fmul double %80, %92
  %94 = fadd double %93, %79
  %95 = fsub double %6, %8
  %96 = fadd double %7, %95
  %97 = fdiv double %96, %8
  %98 = fadd double %97, %94
  %99 = fadd double %62, %98
  %100 = and i64 %9, 9223372036854775807
  %101 = icmp ugt i64 %100, 9218868437227405312
  br i1 %101, label %110, label %102

102:                                              ; preds = %68
  %103 = icmp eq i64 %100, 0
  br i1 %103, label %110, label %104

104:                                              ; preds = %102
  %105 = icmp slt i64 %9, 0
  br i1 %105, label %110, label %106

106:                                              ; preds = %104
  %107 = and i64 %9, 9218868437227405312
  %108 = icmp eq i64 %107, 9218868437227405312
  %109 = select i1 %108, double %8, double %99
  br label %110

110:                                              ; preds = %64, %68, %102, %104, %106
  %111 = phi double [ %67, %64 ], [ 0xFFF0000000000000, %102 ], [ %109, %106 ], [ 0xFFF8000000000000, %104 ], [ %8, %68 ]
  %112 = fptrunc double %111 to float
  ret float %112
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @sinhf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = icmp ult i64 %4, 4652007308841189376
  %7 = select i1 %6, double %5, double 1.000000e+03
  %8 = fmul double %7, 0x40671547652B82FE
  %9 = fadd double %8, 0x4338000000000000
  %10 = fadd double %9, 0xC338000000000000
  %11 = bitcast double %9 to i64
  %12 = trunc i64 %11 to i32
  %13 = ashr i32 %12, 7
  %14 = and i64 %11, 127
  %15 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 0
  %16 = load double, double* %15, align 16, !noalias !128
  %17 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 1
  %18 = load double, double* %17, align 8, !noalias !128
  %19 = fmul double %10, 0x3F762E42FF000000
  %20 = fsub double %7, %19
  %21 = fmul double %10, 0x3D5718432A1B0E26
  %22 = fadd double %21, %20
  %23 = fmul double %22, %22
  %24 = icmp slt i32 %12, 25600
  %25 = sub nsw i32 1023, %13
  %26 = select i1 %24, i32 %25, i32 823
  %27 = zext i32 %26 to i64
  %28 = shl i64 %27, 52
  %29 = bitcast i64 %28 to double
  %30 = fmul double %22, 0x3FC5555555555555
  %31 = fadd double %30, 5.000000e-01
  %32 = fmul double %22, 0x3F81111111111111
  %33 = fadd double %32, 0x3FA5555555555555
  %34 = fmul double %23, 0x3F56C16C16C16C17
  %35 = fadd double %33, %34
  %36 = fmul double %23, %35
  %37 = fadd double %31, %36
  %38 = fmul double %23, %37
  %39 = fneg double %29
  %40 = bitcast double %16 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = bitcast double %39 to i64
  %43 = and i64 %42, 9223372036854775807
  %44 = icmp ult i64 %41, %43
  %45 = select i1 %44, double %39, double %16
  %46 = select i1 %44, double %16, double %39
  %47 = fadd double %45, %46
  %48 = fsub double %45, %47
  %49 = fadd double %46, %48
  %50 = bitcast double %20 to i64
  %51 = and i64 %50, -134217728
  %52 = bitcast i64 %51 to double
  %53 = fmul double %16, %52
  %54 = fadd double %53, %47
  %55 = fsub double %47, %54
  %56 = fadd double %53, %55
  %57 = fadd double %22, 1.000000e+00
  %58 = fmul double %57, %18
  %59 = fsub double %20, %52
  %60 = fadd double %21, %59
  %61 = fmul double %60, %16
  %62 = fadd double %61, %58
  %63 = fadd double %16, %18
  %64 = fmul double %38, %63
  %65 = fadd double %62, %64
  %66 = fadd double %49, %56
  %67 = fadd double %65, %66
  %68 = fadd double %54, %67
  %69 = fsub double %54, %68
  %70 = fadd double %67, %69
  %71 = bitcast double %68 to i64
  %72 = and i64 %71, 9223372036854775807
  %73 = and i64 %28, 9218868437227405312
  %74 = icmp ult i64 %72, %73
  %75 = select i1 %74, double %29, double %68
  %76 = select i1 %74, double %68, double %29
  %77 = fadd double %75, %76
  %78 = fsub double %75, %77
  %79 = fadd double %76, %78
  %80 = fadd double %70, %79
  %81 = fadd double %77, %80
  %82 = fdiv double 1.000000e+00, %81
  %83 = fadd double %68, %70
  %84 = fmul double %83, %82
  %85 = bitcast double %84 to i64
  %86 = and i64 %85, -134217728
  %87 = bitcast i64 %86 to double
  %88 = bitcast double %77 to i64
  %89 = and i64 %88, -134217728
  %90 = bitcast i64 %89 to double
  %91 = fmul double %29, %87
  %92 = bitcast double %91 to i64
  %93 = and i64 %92, 9223372036854775807
  %94 = icmp ult i64 %72, %93
  %95 = select i1 %94, double %91, double %68
  %96 = select i1 %94, double %68, double %91
  %97 = fadd double %95, %96
  %98 = add nsw i32 %13, -1
  %99 = ashr i32 %98, 1
  %100 = add nsw i64 %4, -9218868437227405313
  %101 = icmp ult i64 %100, -4737786807993761793
  br i1 %101, label %132, label %102

102:                                              ; preds = %1
  %103 = fmul double %90, %87
  %104 = fsub double %68, %103
  %105 = fadd double %70, %104
  %106 = fsub double %77, %90
  %107 = fadd double %80, %106
  %108 = fmul double %107, %87
  %109 = fsub double %105, %108
  %110 = fmul double %82, %109
  %111 = fmul double %110, %29
  %112 = fadd double %70, %111
  %113 = fsub double %95, %97
  %114 = fadd double %96, %113
  %115 = fadd double %112, %114
  %116 = fadd double %97, %115
  %117 = add nsw i32 %99, 1023
  %118 = zext i32 %117 to i64
  %119 = shl i64 %118, 52
  %120 = bitcast i64 %119 to double
  %121 = fmul double %116, %120
  %122 = add nsw i32 %13, 1022
  %123 = sub nsw i32 %122, %99
  %124 = zext i32 %123 to i64
  %125 = shl i64 %124, 52
  %126 = bitcast i64 %125 to double
  %127 = fmul double %121, %126
  %128 = bitcast double %127 to i64
  %129 = and i64 %3, -9223372036854775808
  %130 = xor i64 %129, %128
  %131 = bitcast i64 %130 to double
  br label %132

132:                                              ; preds = %1, %102
  %133 = phi double [ %131, %102 ], [ %2, %1 ]
  %134 = fptrunc double %133 to float
  ret float %134
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @coshf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = icmp ult i64 %4, 4652007308841189376
  %7 = select i1 %6, double %5, double 1.000000e+03
  %8 = fmul double %7, 0x40671547652B82FE
  %9 = fadd double %8, 0x4338000000000000
  %10 = fadd double %9, 0xC338000000000000
  %11 = bitcast double %9 to i64
  %12 = trunc i64 %11 to i32
  %13 = ashr i32 %12, 7
  %14 = and i64 %11, 127
  %15 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 0
  %16 = load double, double* %15, align 16, !noalias !131
  %17 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %14, i32 1
  %18 = load double, double* %17, align 8, !noalias !131
  %19 = fmul double %10, 0x3F762E42FF000000
  %20 = fsub double %7, %19
  %21 = fmul double %10, 0x3D5718432A1B0E26
  %22 = fadd double %21, %20
  %23 = fmul double %22, %22
  %24 = icmp slt i32 %12, 25600
  %25 = sub nsw i32 1023, %13
  %26 = select i1 %24, i32 %25, i32 823
  %27 = zext i32 %26 to i64
  %28 = shl i64 %27, 52
  %29 = bitcast i64 %28 to double
  %30 = fmul double %22, 0x3FC5555555555555
  %31 = fadd double %30, 5.000000e-01
  %32 = fmul double %22, 0x3F81111111111111
  %33 = fadd double %32, 0x3FA5555555555555
  %34 = fmul double %23, 0x3F56C16C16C16C17
  %35 = fadd double %33, %34
  %36 = fmul double %23, %35
  %37 = fadd double %31, %36
  %38 = fmul double %23, %37
  %39 = fneg double %29
  %40 = bitcast double %16 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = bitcast double %39 to i64
  %43 = and i64 %42, 9223372036854775807
  %44 = icmp ult i64 %41, %43
  %45 = select i1 %44, double %39, double %16
  %46 = select i1 %44, double %16, double %39
  %47 = fadd double %45, %46
  %48 = fsub double %45, %47
  %49 = fadd double %46, %48
  %50 = bitcast double %20 to i64
  %51 = and i64 %50, -134217728
  %52 = bitcast i64 %51 to double
  %53 = fmul double %16, %52
  %54 = fadd double %53, %47
  %55 = fsub double %47, %54
  %56 = fadd double %53, %55
  %57 = fadd double %22, 1.000000e+00
  %58 = fmul double %57, %18
  %59 = fsub double %20, %52
  %60 = fadd double %21, %59
  %61 = fmul double %60, %16
  %62 = fadd double %61, %58
  %63 = fadd double %16, %18
  %64 = fmul double %38, %63
  %65 = fadd double %62, %64
  %66 = fadd double %49, %56
  %67 = fadd double %65, %66
  %68 = fadd double %54, %67
  %69 = fsub double %54, %68
  %70 = fadd double %67, %69
  %71 = bitcast double %68 to i64
  %72 = and i64 %71, 9223372036854775807
  %73 = and i64 %28, 9218868437227405312
  %74 = icmp ult i64 %72, %73
  %75 = select i1 %74, double %29, double %68
  %76 = select i1 %74, double %68, double %29
  %77 = fadd double %75, %76
  %78 = fsub double %75, %77
  %79 = fadd double %76, %78
  %80 = fadd double %70, %79
  %81 = icmp ugt i64 %4, 9218868437227405312
  br i1 %81, label %124, label %82

82:                                               ; preds = %1
  %83 = fmul double %29, %29
  %84 = fadd double %77, %80
  %85 = fdiv double 1.000000e+00, %84
  %86 = fmul double %83, %85
  %87 = bitcast double %86 to i64
  %88 = and i64 %87, -134217728
  %89 = bitcast i64 %88 to double
  %90 = bitcast double %77 to i64
  %91 = and i64 %90, -134217728
  %92 = bitcast i64 %91 to double
  %93 = fmul double %92, %89
  %94 = fsub double %83, %93
  %95 = fsub double %77, %92
  %96 = fadd double %80, %95
  %97 = fmul double %96, %89
  %98 = fsub double %94, %97
  %99 = fmul double %85, %98
  %100 = and i64 %90, 9223372036854775807
  %101 = and i64 %87, 9223372036720558080
  %102 = icmp ult i64 %100, %101
  %103 = select i1 %102, double %89, double %77
  %104 = select i1 %102, double %77, double %89
  %105 = fadd double %103, %104
  %106 = fsub double %103, %105
  %107 = fadd double %104, %106
  %108 = fadd double %80, %99
  %109 = fadd double %107, %108
  %110 = fadd double %105, %109
  %111 = add nsw i32 %13, -1
  %112 = ashr i32 %111, 1
  %113 = add nsw i32 %112, 1023
  %114 = zext i32 %113 to i64
  %115 = shl i64 %114, 52
  %116 = bitcast i64 %115 to double
  %117 = fmul double %110, %116
  %118 = add nsw i32 %13, 1022
  %119 = sub nsw i32 %118, %112
  %120 = zext i32 %119 to i64
  %121 = shl i64 %120, 52
  %122 = bitcast i64 %121 to double
  %123 = fmul double %117, %122
  br label %124

124:                                              ; preds = %1, %82
  %125 = phi double [ %123, %82 ], [ %2, %1 ]
  %126 = fptrunc double %125 to float
  ret float %126
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @asinhf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = and i64 %3, 9223372036720558080
  %7 = bitcast i64 %6 to double
  %8 = fmul double %7, %7
  %9 = fsub double %5, %7
  %10 = fmul double %9, %7
  %11 = fmul double %9, %5
  %12 = fadd double %10, %11
  %13 = bitcast double %8 to i64
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp ugt i64 %14, 4607182418800017408
  %16 = select i1 %15, double %8, double 1.000000e+00
  %17 = select i1 %15, double 1.000000e+00, double %8
  %18 = fadd double %16, %17
  %19 = fsub double %16, %18
  %20 = fadd double %17, %19
  %21 = fadd double %12, %20
  %22 = fadd double %18, %21
  %23 = tail call double @llvm.sqrt.f64(double %22) #20
  %24 = bitcast double %23 to i64
  %25 = and i64 %24, -134217728
  %26 = bitcast i64 %25 to double
  %27 = and i64 %24, 9223372036854775807
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %35, label %29

29:                                               ; preds = %1
  %30 = fmul double %26, %26
  %31 = fsub double %18, %30
  %32 = fadd double %21, %31
  %33 = fadd double %23, %26
  %34 = fdiv double %32, %33
  br label %35

35:                                               ; preds = %29, %1
  %36 = phi double [ %34, %29 ], [ 0.000000e+00, %1 ]
  %37 = and i64 %24, 9223372036720558080
  %38 = icmp ugt i64 %37, 4607182418800017408
  %39 = select i1 %38, double %26, double 1.000000e+00
  %40 = select i1 %38, double 1.000000e+00, double %26
  %41 = fadd double %39, %40
  %42 = fsub double %39, %41
  %43 = fadd double %40, %42
  %44 = fadd double %43, %36
  %45 = fadd double %41, %44
  %46 = fdiv double 1.000000e+00, %45
  %47 = fadd double %8, %12
  %48 = fmul double %47, %46
  %49 = bitcast double %48 to i64
  %50 = and i64 %49, -134217728
  %51 = bitcast i64 %50 to double
  %52 = bitcast double %41 to i64
  %53 = and i64 %52, -134217728
  %54 = bitcast i64 %53 to double
  %55 = fmul double %54, %51
  %56 = fsub double %8, %55
  %57 = fadd double %12, %56
  %58 = fsub double %41, %54
  %59 = fadd double %58, %44
  %60 = fmul double %59, %51
  %61 = fsub double %57, %60
  %62 = fmul double %46, %61
  %63 = and i64 %49, 9223372036720558080
  %64 = icmp ult i64 %4, %63
  %65 = select i1 %64, double %51, double %5
  %66 = select i1 %64, double %5, double %51
  %67 = fadd double %65, %66
  %68 = fsub double %65, %67
  %69 = fadd double %66, %68
  %70 = fadd double %69, %62
  %71 = icmp ult i64 %4, 4742290407621132288
  %72 = xor i1 %71, true
  br i1 %71, label %77, label %73

73:                                               ; preds = %35
  %74 = fadd double %5, -1.000000e+00
  %75 = fsub double %5, %74
  %76 = fadd double %75, -1.000000e+00
  br label %81

77:                                               ; preds = %35
  %78 = fadd double %67, %70
  %79 = fsub double %67, %78
  %80 = fadd double %70, %79
  br label %81

81:                                               ; preds = %77, %73
  %82 = phi double [ %74, %73 ], [ %78, %77 ]
  %83 = phi double [ %76, %73 ], [ %80, %77 ]
  %84 = bitcast double %82 to i64
  %85 = and i64 %84, 9223372036854775807
  %86 = icmp ugt i64 %85, 4607182418800017408
  %87 = select i1 %86, double %82, double 1.000000e+00
  %88 = select i1 %86, double 1.000000e+00, double %82
  %89 = fadd double %87, %88
  %90 = bitcast double %89 to i64
  %91 = lshr i64 %90, 52
  %92 = trunc i64 %91 to i32
  %93 = and i32 %92, 2047
  %94 = and i64 %90, 4503599627370495
  %95 = icmp eq i32 %93, 0
  %96 = select i1 %95, i64 0, i64 4503599627370496
  %97 = or i64 %96, %94
  %98 = or i64 %97, 1
  %99 = tail call i64 @llvm.ctlz.i64(i64 %98, i1 true) #20, !range !30
  %100 = trunc i64 %99 to i32
  %101 = add nuw nsw i64 %99, 4294967285
  %102 = and i64 %101, 4294967295
  %103 = shl i64 %97, %102
  %104 = zext i1 %95 to i32
  %105 = icmp ugt i64 %103, 6368371348078591
  %106 = or i64 %103, 4503599627370496
  %107 = xor i1 %105, true
  %108 = zext i1 %107 to i64
  %109 = shl i64 %106, %108
  %110 = add i64 %109, 35184372088832
  %111 = lshr i64 %110, 46
  %112 = add nsw i64 %111, -91
  %113 = zext i1 %105 to i32
  %114 = add nsw i32 %93, -1012
  %115 = add nsw i32 %114, %104
  %116 = sub nsw i32 %115, %100
  %117 = add nsw i32 %116, %113
  %118 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %112, i32 0
  %119 = load double, double* %118, align 16
  %120 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %112
  %121 = load i16, i16* %120, align 2, !noalias !134
  %122 = zext i16 %121 to i64
  %123 = mul i64 %109, %122
  %124 = add i64 %123, -9223372036317904896
  %125 = lshr i64 %124, 30
  %126 = trunc i64 %125 to i32
  %127 = and i64 %124, 3221225472
  %128 = sub i64 %123, %127
  %129 = trunc i64 %128 to i32
  %130 = sitofp i32 %126 to double
  %131 = fmul double %130, 0x3DE0000000000000
  %132 = sitofp i32 %129 to double
  %133 = fmul double %132, 0x3C00000000000000
  %134 = fadd double %131, %133
  %135 = fmul double %134, %134
  %136 = sitofp i32 %117 to double
  %137 = fmul double %136, 0x3FE62E42FF000000
  %138 = fadd double %119, %137
  %139 = fadd double %138, %131
  %140 = fmul double %131, 5.000000e-01
  %141 = fmul double %131, %140
  %142 = fsub double %133, %141
  %143 = fadd double %139, %142
  %144 = fadd double %143, 0.000000e+00
  %145 = uitofp i1 %72 to double
  %146 = fmul double %145, 0x3FE62E42FEFA39EF
  %147 = bitcast double %144 to i64
  %148 = and i64 %147, 9223372036854775807
  %149 = bitcast double %146 to i64
  %150 = and i64 %149, 9223372036854775807
  %151 = icmp ult i64 %148, %150
  %152 = select i1 %151, double %146, double %144
  %153 = select i1 %151, double %144, double %146
  %154 = fadd double %152, %153
  %155 = and i64 %3, 9218868437227405312
  %156 = icmp eq i64 %155, 9218868437227405312
  %157 = icmp ult i64 %4, 4481081629233643520
  %158 = or i1 %156, %157
  br i1 %158, label %204, label %159

159:                                              ; preds = %81
  %160 = fsub double %152, %154
  %161 = fadd double %153, %160
  %162 = fmul double %145, 0x3C7ABC9E3B39803F
  %163 = fsub double %143, %144
  %164 = fadd double %163, 0.000000e+00
  %165 = fsub double %87, %89
  %166 = fadd double %88, %165
  %167 = fadd double %83, %166
  %168 = fdiv double %167, %89
  %169 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %112, i32 1
  %170 = load double, double* %169, align 8
  %171 = fmul double %136, 0x3DC718432A1B0E26
  %172 = fsub double %170, %171
  %173 = fsub double %139, %143
  %174 = fadd double %142, %173
  %175 = fadd double %174, %172
  %176 = fmul double %133, 5.000000e-01
  %177 = fadd double %131, %134
  %178 = fmul double %176, %177
  %179 = fsub double %175, %178
  %180 = fmul double %134, %135
  %181 = fmul double %134, 2.500000e-01
  %182 = fsub double 0x3FD5555555555555, %181
  %183 = fmul double %134, 0x3FC5555555555555
  %184 = fsub double 2.000000e-01, %183
  %185 = fmul double %134, 1.250000e-01
  %186 = fsub double 0x3FC2492492492492, %185
  %187 = fmul double %135, 0x3FBC71C71C71C71C
  %188 = fadd double %186, %187
  %189 = fmul double %135, %188
  %190 = fadd double %184, %189
  %191 = fmul double %135, %190
  %192 = fadd double %182, %191
  %193 = fmul double %180, %192
  %194 = fadd double %193, %179
  %195 = fadd double %168, %194
  %196 = fadd double %164, %195
  %197 = fadd double %162, %196
  %198 = fadd double %161, %197
  %199 = fadd double %154, %198
  %200 = bitcast double %199 to i64
  %201 = and i64 %3, -9223372036854775808
  %202 = xor i64 %201, %200
  %203 = bitcast i64 %202 to double
  br label %204

204:                                              ; preds = %81, %159
  %205 = phi double [ %203, %159 ], [ %2, %81 ]
  %206 = fptrunc double %205 to float
  ret float %206
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @acoshf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ult i64 %4, 4607182418800017408
  %6 = select i1 %5, double -1.000000e+00, double %2
  %7 = select i1 %5, double %2, double -1.000000e+00
  %8 = fadd double %6, %7
  %9 = fsub double %6, %8
  %10 = fadd double %7, %9
  %11 = select i1 %5, double 1.000000e+00, double %2
  %12 = select i1 %5, double %2, double 1.000000e+00
  %13 = fadd double %11, %12
  %14 = fsub double %11, %13
  %15 = fadd double %12, %14
  %16 = bitcast double %8 to i64
  %17 = and i64 %16, -134217728
  %18 = bitcast i64 %17 to double
  %19 = bitcast double %13 to i64
  %20 = and i64 %19, -134217728
  %21 = bitcast i64 %20 to double
  %22 = fmul double %18, %21
  %23 = fsub double %8, %18
  %24 = fadd double %10, %23
  %25 = fmul double %24, %21
  %26 = fadd double %8, %10
  %27 = fsub double %13, %21
  %28 = fadd double %15, %27
  %29 = fmul double %26, %28
  %30 = fadd double %25, %29
  %31 = fadd double %22, %30
  %32 = tail call double @llvm.sqrt.f64(double %31) #20
  %33 = bitcast double %32 to i64
  %34 = and i64 %33, -134217728
  %35 = bitcast i64 %34 to double
  %36 = and i64 %33, 9223372036854775807
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %44, label %38

38:                                               ; preds = %1
  %39 = fmul double %35, %35
  %40 = fsub double %22, %39
  %41 = fadd double %30, %40
  %42 = fadd double %32, %35
  %43 = fdiv double %41, %42
  br label %44

44:                                               ; preds = %38, %1
  %45 = phi double [ %43, %38 ], [ 0.000000e+00, %1 ]
  %46 = and i64 %16, 9223372036854775807
  %47 = and i64 %33, 9223372036720558080
  %48 = icmp ult i64 %46, %47
  %49 = select i1 %48, double %35, double %8
  %50 = select i1 %48, double %8, double %35
  %51 = fadd double %49, %50
  %52 = fsub double %49, %51
  %53 = fadd double %50, %52
  %54 = fadd double %10, %45
  %55 = fadd double %53, %54
  %56 = icmp ult i64 %4, 4742290407621132288
  %57 = xor i1 %56, true
  %58 = fadd double %51, %55
  %59 = fsub double %51, %58
  %60 = fadd double %55, %59
  %61 = select i1 %56, double %60, double %10
  %62 = select i1 %56, double %58, double %8
  %63 = bitcast double %62 to i64
  %64 = and i64 %63, 9223372036854775807
  %65 = icmp ugt i64 %64, 4607182418800017408
  %66 = select i1 %65, double %62, double 1.000000e+00
  %67 = select i1 %65, double 1.000000e+00, double %62
  %68 = fadd double %66, %67
  %69 = fsub double %66, %68
  %70 = fadd double %67, %69
  %71 = bitcast double %68 to i64
  %72 = lshr i64 %71, 52
  %73 = trunc i64 %72 to i32
  %74 = and i32 %73, 2047
  %75 = and i64 %71, 4503599627370495
  %76 = icmp eq i32 %74, 0
  %77 = select i1 %76, i64 0, i64 4503599627370496
  %78 = or i64 %77, %75
  %79 = or i64 %78, 1
  %80 = tail call i64 @llvm.ctlz.i64(i64 %79, i1 true) #20, !range !30
  %81 = trunc i64 %80 to i32
  %82 = add nuw nsw i64 %80, 4294967285
  %83 = and i64 %82, 4294967295
  %84 = shl i64 %78, %83
  %85 = zext i1 %76 to i32
  %86 = icmp ugt i64 %84, 6368371348078591
  %87 = or i64 %84, 4503599627370496
  %88 = xor i1 %86, true
  %89 = zext i1 %88 to i64
  %90 = shl i64 %87, %89
  %91 = add i64 %90, 35184372088832
  %92 = lshr i64 %91, 46
  %93 = add nsw i64 %92, -91
  %94 = zext i1 %86 to i32
  %95 = add nsw i32 %74, -1012
  %96 = add nsw i32 %95, %85
  %97 = sub nsw i32 %96, %81
  %98 = add nsw i32 %97, %94
  %99 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %93, i32 0
  %100 = load double, double* %99, align 16
  %101 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %93, i32 1
  %102 = load double, double* %101, align 8
  %103 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %93
  %104 = load i16, i16* %103, align 2, !noalias !137
  %105 = zext i16 %104 to i64
  %106 = mul i64 %90, %105
  %107 = add i64 %106, -9223372036317904896
  %108 = lshr i64 %107, 30
  %109 = trunc i64 %108 to i32
  %110 = and i64 %107, 3221225472
  %111 = sub i64 %106, %110
  %112 = trunc i64 %111 to i32
  %113 = sitofp i32 %109 to double
  %114 = fmul double %113, 0x3DE0000000000000
  %115 = sitofp i32 %112 to double
  %116 = fmul double %115, 0x3C00000000000000
  %117 = fadd double %114, %116
  %118 = fmul double %117, %117
  %119 = sitofp i32 %98 to double
  %120 = fmul double %119, 0x3FE62E42FF000000
  %121 = fadd double %100, %120
  %122 = fadd double %121, %114
  %123 = fmul double %114, 5.000000e-01
  %124 = fmul double %114, %123
  %125 = fsub double %116, %124
  %126 = fadd double %122, %125
  %127 = fsub double %122, %126
  %128 = fadd double %125, %127
  %129 = fmul double %117, 2.500000e-01
  %130 = fsub double 0x3FD5555555555555, %129
  %131 = fmul double %117, 0x3FC5555555555555
  %132 = fsub double 2.000000e-01, %131
  %133 = fmul double %117, 1.250000e-01
  %134 = fsub double 0x3FC2492492492492, %133
  %135 = fmul double %118, 0x3FBC71C71C71C71C
  %136 = fadd double %134, %135
  %137 = fmul double %118, %136
  %138 = fadd double %132, %137
  %139 = fmul double %118, %138
  %140 = fadd double %130, %139
  %141 = fmul double %119, 0x3DC718432A1B0E26
  %142 = fsub double %102, %141
  %143 = fadd double %142, %128
  %144 = fmul double %116, 5.000000e-01
  %145 = fadd double %114, %117
  %146 = fmul double %144, %145
  %147 = fsub double %143, %146
  %148 = fmul double %117, %118
  %149 = fmul double %148, %140
  %150 = fadd double %147, %149
  %151 = fadd double %61, %70
  %152 = fdiv double %151, %68
  %153 = fadd double %126, 0.000000e+00
  %154 = fsub double %126, %153
  %155 = fadd double %154, 0.000000e+00
  %156 = fadd double %152, %150
  %157 = fadd double %155, %156
  %158 = uitofp i1 %57 to double
  %159 = fmul double %158, 0x3FE62E42FEFA39EF
  %160 = fmul double %158, 0x3C7ABC9E3B39803F
  %161 = bitcast double %153 to i64
  %162 = and i64 %161, 9223372036854775807
  %163 = bitcast double %159 to i64
  %164 = and i64 %163, 9223372036854775807
  %165 = icmp ult i64 %162, %164
  %166 = select i1 %165, double %159, double %153
  %167 = select i1 %165, double %153, double %159
  %168 = fadd double %166, %167
  %169 = fsub double %166, %168
  %170 = fadd double %167, %169
  %171 = fadd double %160, %157
  %172 = fadd double %170, %171
  %173 = fadd double %168, %172
  %174 = icmp ugt i64 %4, 9218868437227405312
  br i1 %174, label %182, label %175

175:                                              ; preds = %44
  %176 = icmp slt i64 %3, 0
  %177 = or i1 %176, %5
  br i1 %177, label %182, label %178

178:                                              ; preds = %175
  %179 = and i64 %3, 9218868437227405312
  %180 = icmp eq i64 %179, 9218868437227405312
  %181 = select i1 %180, double %2, double %173
  br label %182

182:                                              ; preds = %44, %175, %178
  %183 = phi double [ %181, %178 ], [ 0xFFF8000000000000, %175 ], [ %2, %44 ]
  %184 = fptrunc double %183 to float
  ret float %184
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @atanhf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = fmul double %5, 2.000000e+00
  %7 = fsub double 1.000000e+00, %5
  %8 = fsub double 1.000000e+00, %7
  %9 = fsub double %8, %5
  %10 = fadd double %7, %9
  %11 = fdiv double 1.000000e+00, %10
  %12 = fmul double %6, %11
  %13 = bitcast double %12 to i64
  %14 = and i64 %13, -134217728
  %15 = bitcast i64 %14 to double
  %16 = bitcast double %7 to i64
  %17 = and i64 %16, -134217728
  %18 = bitcast i64 %17 to double
  %19 = fmul double %18, %15
  %20 = fsub double %6, %19
  %21 = fsub double %7, %18
  %22 = fadd double %9, %21
  %23 = fmul double %22, %15
  %24 = fsub double %20, %23
  %25 = fmul double %11, %24
  %26 = fadd double %25, %15
  %27 = fsub double %15, %26
  %28 = fadd double %25, %27
  %29 = bitcast double %26 to i64
  %30 = and i64 %29, 9223372036854775807
  %31 = icmp ugt i64 %30, 4607182418800017408
  %32 = select i1 %31, double %26, double 1.000000e+00
  %33 = select i1 %31, double 1.000000e+00, double %26
  %34 = fadd double %32, %33
  %35 = fsub double %32, %34
  %36 = fadd double %33, %35
  %37 = bitcast double %34 to i64
  %38 = lshr i64 %37, 52
  %39 = trunc i64 %38 to i32
  %40 = and i32 %39, 2047
  %41 = and i64 %37, 4503599627370495
  %42 = icmp eq i32 %40, 0
  %43 = select i1 %42, i64 0, i64 4503599627370496
  %44 = or i64 %43, %41
  %45 = or i64 %44, 1
  %46 = tail call i64 @llvm.ctlz.i64(i64 %45, i1 true) #20, !range !30
  %47 = trunc i64 %46 to i32
  %48 = add nuw nsw i64 %46, 4294967285
  %49 = and i64 %48, 4294967295
  %50 = shl i64 %44, %49
  %51 = zext i1 %42 to i32
  %52 = icmp ugt i64 %50, 6368371348078591
  %53 = or i64 %50, 4503599627370496
  %54 = xor i1 %52, true
  %55 = zext i1 %54 to i64
  %56 = shl i64 %53, %55
  %57 = add i64 %56, 35184372088832
  %58 = lshr i64 %57, 46
  %59 = add nsw i64 %58, -91
  %60 = zext i1 %52 to i32
  %61 = add nsw i32 %40, -1012
  %62 = add nsw i32 %61, %51
  %63 = sub nsw i32 %62, %47
  %64 = add nsw i32 %63, %60
  %65 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %59, i32 0
  %66 = load double, double* %65, align 16
  %67 = getelementptr [91 x %struct.pair], [91 x %struct.pair]* @logarithms, i64 0, i64 %59, i32 1
  %68 = load double, double* %67, align 8
  %69 = getelementptr [91 x i16], [91 x i16]* @reciprocals, i64 0, i64 %59
  %70 = load i16, i16* %69, align 2, !noalias !140
  %71 = zext i16 %70 to i64
  %72 = mul i64 %56, %71
  %73 = add i64 %72, -9223372036317904896
  %74 = lshr i64 %73, 30
  %75 = trunc i64 %74 to i32
  %76 = and i64 %73, 3221225472
  %77 = sub i64 %72, %76
  %78 = trunc i64 %77 to i32
  %79 = sitofp i32 %75 to double
  %80 = fmul double %79, 0x3DE0000000000000
  %81 = sitofp i32 %78 to double
  %82 = fmul double %81, 0x3C00000000000000
  %83 = fadd double %80, %82
  %84 = fmul double %83, %83
  %85 = sitofp i32 %64 to double
  %86 = fmul double %85, 0x3FE62E42FF000000
  %87 = fadd double %86, %66
  %88 = fadd double %87, %80
  %89 = fmul double %80, 5.000000e-01
  %90 = fmul double %80, %89
  %91 = fsub double %82, %90
  %92 = fadd double %88, %91
  %93 = fsub double %88, %92
  %94 = fadd double %91, %93
  %95 = fmul double %83, 2.500000e-01
  %96 = fsub double 0x3FD5555555555555, %95
  %97 = fmul double %83, 0x3FC5555555555555
  %98 = fsub double 2.000000e-01, %97
  %99 = fmul double %83, 1.250000e-01
  %100 = fsub double 0x3FC2492492492492, %99
  %101 = fmul double %84, 0x3FBC71C71C71C71C
  %102 = fadd double %100, %101
  %103 = fmul double %84, %102
  %104 = fadd double %98, %103
  %105 = fmul double %84, %104
  %106 = fadd double %96, %105
  %107 = fmul double %85, 0x3DC718432A1B0E26
  %108 = fsub double %68, %107
  %109 = fadd double %108, %94
  %110 = fmul double %82, 5.000000e-01
  %111 = fadd double %80, %83
  %112 = fmul double %110, %111
  %113 = fsub double %109, %112
  %114 = fmul double %83, %84
  %115 = fmul double %114, %106
  %116 = fadd double %113, %115
  %117 = fadd double %28, %36
  %118 = fdiv double %117, %34
  %119 = fadd double %92, 0.000000e+00
  %120 = fsub double %92, %119
  %121 = fadd double %120, 0.000000e+00
  %122 = fadd double %118, %116
  %123 = fadd double %121, %122
  %124 = fsub double %119, %119
  %125 = fadd double %124, 0.000000e+00
  %126 = fadd double %123, 0.000000e+00
  %127 = fadd double %125, %126
  %128 = fadd double %119, %127
  %129 = fmul double %128, 5.000000e-01
  %130 = add nsw i64 %4, -9218868437227405313
  %131 = icmp ult i64 %130, -4737786807993761793
  br i1 %131, label %141, label %132

132:                                              ; preds = %1
  %133 = icmp ugt i64 %4, 4607182418800017408
  br i1 %133, label %141, label %134

134:                                              ; preds = %132
  %135 = icmp eq i64 %4, 4607182418800017408
  %136 = bitcast double %129 to i64
  %137 = select i1 %135, i64 9218868437227405312, i64 %136
  %138 = and i64 %3, -9223372036854775808
  %139 = xor i64 %137, %138
  %140 = bitcast i64 %139 to double
  br label %141

141:                                              ; preds = %1, %132, %134
  %142 = phi double [ %2, %1 ], [ %140, %134 ], [ 0xFFF8000000000000, %132 ]
  %143 = fptrunc double %142 to float
  ret float %143
}

; Function Attrs: nofree norecurse nosync nounwind readnone
define dso_local float @erff(float noundef %0) local_unnamed_addr #15 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 9218868437227405312
  br i1 %5, label %216, label %6

6:                                                ; preds = %1
  %7 = icmp ult i64 %4, 4618441417868443648
  br i1 %7, label %12, label %8

8:                                                ; preds = %6
  %9 = and i64 %3, -9223372036854775808
  %10 = or i64 %9, 4607182418800017408
  %11 = bitcast i64 %10 to double
  br label %216

12:                                               ; preds = %6
  %13 = icmp ult i64 %4, 553942754166571008
  %14 = bitcast i64 %4 to double
  %15 = select i1 %13, double 0x4C70000000000000, double 1.000000e+00
  %16 = fmul double %15, %14
  %17 = bitcast double %16 to i64
  %18 = and i64 %17, -134217728
  %19 = bitcast i64 %18 to double
  %20 = fmul double %19, %19
  %21 = fsub double %16, %19
  %22 = fmul double %21, %19
  %23 = fmul double %16, %21
  %24 = fadd double %22, %23
  %25 = fadd double %20, %24
  %26 = fsub double %20, %25
  %27 = fadd double %24, %26
  %28 = fmul double %16, 0x3BF0000000000000
  %29 = fcmp ogt double %16, %28
  br i1 %29, label %30, label %41

30:                                               ; preds = %12
  %31 = bitcast double %25 to i64
  %32 = and i64 %31, -134217728
  %33 = bitcast i64 %32 to double
  %34 = fsub double %25, %33
  %35 = fadd double %27, %34
  br label %164

36:                                               ; preds = %164
  %37 = bitcast double %208 to i64
  %38 = and i64 %37, -134217728
  %39 = bitcast i64 %38 to double
  %40 = fsub double %208, %39
  br label %41

41:                                               ; preds = %36, %12
  %42 = phi double [ %40, %36 ], [ %21, %12 ]
  %43 = phi double [ %39, %36 ], [ %19, %12 ]
  %44 = phi double [ %208, %36 ], [ %16, %12 ]
  %45 = phi double [ %212, %36 ], [ -0.000000e+00, %12 ]
  %46 = fmul double %25, 0x40671547652B82FE
  %47 = fadd double %46, 0x4338000000000000
  %48 = fadd double %47, 0xC338000000000000
  %49 = bitcast double %47 to i64
  %50 = trunc i64 %49 to i32
  %51 = ashr i32 %50, 7
  %52 = and i64 %49, 127
  %53 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %52, i32 0
  %54 = load double, double* %53, align 16, !noalias !143
  %55 = getelementptr [128 x %struct.pair], [128 x %struct.pair]* @powers, i64 0, i64 %52, i32 1
  %56 = load double, double* %55, align 8, !noalias !143
  %57 = fmul double %48, 0x3F762E42FF000000
  %58 = fsub double %25, %57
  %59 = fmul double %48, 0x3D5718432A1B0E26
  %60 = fadd double %59, %58
  %61 = fmul double %60, %60
  %62 = icmp slt i32 %50, 25600
  %63 = sub nsw i32 1023, %51
  %64 = select i1 %62, i32 %63, i32 823
  %65 = zext i32 %64 to i64
  %66 = shl i64 %65, 52
  %67 = bitcast i64 %66 to double
  %68 = fmul double %60, 0x3FC5555555555555
  %69 = fadd double %68, 5.000000e-01
  %70 = fmul double %60, 0x3F81111111111111
  %71 = fadd double %70, 0x3FA5555555555555
  %72 = fmul double %61, 0x3F56C16C16C16C17
  %73 = fadd double %71, %72
  %74 = fmul double %61, %73
  %75 = fadd double %69, %74
  %76 = fmul double %61, %75
  %77 = fneg double %67
  %78 = bitcast double %54 to i64
  %79 = and i64 %78, 9223372036854775807
  %80 = bitcast double %77 to i64
  %81 = and i64 %80, 9223372036854775807
  %82 = icmp ult i64 %79, %81
  %83 = select i1 %82, double %77, double %54
  %84 = select i1 %82, double %54, double %77
  %85 = fadd double %83, %84
  %86 = fsub double %83, %85
  %87 = fadd double %84, %86
  %88 = bitcast double %58 to i64
  %89 = and i64 %88, -134217728
  %90 = bitcast i64 %89 to double
  %91 = fmul double %54, %90
  %92 = fadd double %91, %85
  %93 = fsub double %85, %92
  %94 = fadd double %91, %93
  %95 = fadd double %60, 1.000000e+00
  %96 = fmul double %95, %56
  %97 = fsub double %58, %90
  %98 = fadd double %59, %97
  %99 = fmul double %98, %54
  %100 = fadd double %99, %96
  %101 = fadd double %54, %56
  %102 = fmul double %76, %101
  %103 = fadd double %100, %102
  %104 = fadd double %87, %94
  %105 = fadd double %103, %104
  %106 = fadd double %92, %105
  %107 = fsub double %92, %106
  %108 = fadd double %105, %107
  %109 = bitcast double %106 to i64
  %110 = and i64 %109, 9223372036854775807
  %111 = and i64 %66, 9218868437227405312
  %112 = icmp ult i64 %110, %111
  %113 = select i1 %112, double %67, double %106
  %114 = select i1 %112, double %106, double %67
  %115 = fadd double %113, %114
  %116 = fsub double %113, %115
  %117 = fadd double %114, %116
  %118 = fadd double %108, %117
  %119 = fmul double %27, %115
  %120 = fadd double %119, %118
  %121 = fmul double %43, 0x3FF20DD750000000
  %122 = fadd double %42, %45
  %123 = fmul double %122, 0x3FF20DD750000000
  %124 = fadd double %44, %45
  %125 = fmul double %124, 0x3E10A6DB446B8EA4
  %126 = fadd double %125, %123
  %127 = fadd double %115, %120
  %128 = fdiv double 1.000000e+00, %127
  %129 = fadd double %121, %126
  %130 = fmul double %129, %128
  %131 = bitcast double %130 to i64
  %132 = and i64 %131, -134217728
  %133 = bitcast i64 %132 to double
  %134 = bitcast double %115 to i64
  %135 = and i64 %134, -134217728
  %136 = bitcast i64 %135 to double
  %137 = fmul double %136, %133
  %138 = fsub double %121, %137
  %139 = fadd double %126, %138
  %140 = fsub double %115, %136
  %141 = fadd double %140, %120
  %142 = fmul double %141, %133
  %143 = fsub double %139, %142
  %144 = fmul double %128, %143
  %145 = fadd double %144, %133
  %146 = sub nsw i32 0, %51
  %147 = select i1 %13, i32 -200, i32 %146
  %148 = ashr i32 %147, 1
  %149 = add nsw i32 %148, 1023
  %150 = zext i32 %149 to i64
  %151 = shl i64 %150, 52
  %152 = bitcast i64 %151 to double
  %153 = fmul double %145, %152
  %154 = add nsw i32 %147, 1023
  %155 = sub nsw i32 %154, %148
  %156 = zext i32 %155 to i64
  %157 = shl i64 %156, 52
  %158 = bitcast i64 %157 to double
  %159 = fmul double %153, %158
  %160 = bitcast double %159 to i64
  %161 = and i64 %3, -9223372036854775808
  %162 = xor i64 %161, %160
  %163 = bitcast i64 %162 to double
  br label %216

164:                                              ; preds = %164, %30
  %165 = phi double [ -0.000000e+00, %30 ], [ %200, %164 ]
  %166 = phi double [ %16, %30 ], [ %198, %164 ]
  %167 = phi double [ -0.000000e+00, %30 ], [ %212, %164 ]
  %168 = phi double [ %16, %30 ], [ %208, %164 ]
  %169 = phi i32 [ 3, %30 ], [ %213, %164 ]
  %170 = bitcast double %166 to i64
  %171 = and i64 %170, -134217728
  %172 = bitcast i64 %171 to double
  %173 = fmul double %33, %172
  %174 = fsub double %166, %172
  %175 = fadd double %165, %174
  %176 = fmul double %175, %33
  %177 = fadd double %165, %166
  %178 = fmul double %35, %177
  %179 = fadd double %178, %176
  %180 = sitofp i32 %169 to double
  %181 = fmul double %180, 5.000000e-01
  %182 = fdiv double 1.000000e+00, %181
  %183 = fadd double %173, %179
  %184 = fmul double %182, %183
  %185 = bitcast double %184 to i64
  %186 = and i64 %185, -134217728
  %187 = bitcast i64 %186 to double
  %188 = bitcast double %181 to i64
  %189 = and i64 %188, -134217728
  %190 = bitcast i64 %189 to double
  %191 = fmul double %190, %187
  %192 = fsub double %173, %191
  %193 = fadd double %179, %192
  %194 = fsub double %181, %190
  %195 = fmul double %194, %187
  %196 = fsub double %193, %195
  %197 = fmul double %182, %196
  %198 = fadd double %197, %187
  %199 = fsub double %187, %198
  %200 = fadd double %197, %199
  %201 = bitcast double %168 to i64
  %202 = and i64 %201, 9223372036854775807
  %203 = bitcast double %198 to i64
  %204 = and i64 %203, 9223372036854775807
  %205 = icmp ult i64 %202, %204
  %206 = select i1 %205, double %198, double %168
  %207 = select i1 %205, double %168, double %198
  %208 = fadd double %206, %207
  %209 = fsub double %206, %208
  %210 = fadd double %207, %209
  %211 = fadd double %167, %200
  %212 = fadd double %211, %210
  %213 = add i32 %169, 2
  %214 = fmul double %208, 0x3BF0000000000000
  %215 = fcmp ogt double %198, %214
  br i1 %215, label %164, label %36, !llvm.loop !68

216:                                              ; preds = %1, %8, %41
  %217 = phi double [ %163, %41 ], [ %11, %8 ], [ %2, %1 ]
  %218 = fptrunc double %217 to float
  ret float %218
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @asinf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 4607182418800017408
  br i1 %5, label %160, label %6

6:                                                ; preds = %1
  %7 = bitcast i64 %4 to double
  %8 = fsub double 1.000000e+00, %2
  %9 = fsub double 1.000000e+00, %8
  %10 = fsub double %9, %2
  %11 = fadd double %2, 1.000000e+00
  %12 = fsub double 1.000000e+00, %11
  %13 = fadd double %12, %2
  %14 = bitcast double %8 to i64
  %15 = and i64 %14, -134217728
  %16 = bitcast i64 %15 to double
  %17 = bitcast double %11 to i64
  %18 = and i64 %17, -134217728
  %19 = bitcast i64 %18 to double
  %20 = fmul double %16, %19
  %21 = fsub double %8, %16
  %22 = fadd double %10, %21
  %23 = fmul double %22, %19
  %24 = fadd double %8, %10
  %25 = fsub double %11, %19
  %26 = fadd double %13, %25
  %27 = fmul double %24, %26
  %28 = fadd double %23, %27
  %29 = fadd double %20, %28
  %30 = tail call double @llvm.sqrt.f64(double %29) #20
  %31 = bitcast double %30 to i64
  %32 = and i64 %31, -134217728
  %33 = bitcast i64 %32 to double
  %34 = and i64 %31, 9223372036854775807
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %42, label %36

36:                                               ; preds = %6
  %37 = fmul double %33, %33
  %38 = fsub double %20, %37
  %39 = fadd double %28, %38
  %40 = fadd double %30, %33
  %41 = fdiv double %39, %40
  br label %42

42:                                               ; preds = %36, %6
  %43 = phi double [ %41, %36 ], [ 0.000000e+00, %6 ]
  %44 = and i64 %31, 9223372036720558080
  %45 = icmp ult i64 %44, %4
  %46 = select i1 %45, double %33, double %7
  %47 = select i1 %45, double %43, double -0.000000e+00
  %48 = select i1 %45, double %7, double %33
  %49 = select i1 %45, double -0.000000e+00, double %43
  %50 = fptrunc double %46 to float
  %51 = fptrunc double %48 to float
  %52 = fdiv float %50, %51
  %53 = fmul float %52, 3.200000e+01
  %54 = fadd float %53, 0x3FDF5C2900000000
  %55 = fptosi float %54 to i32
  %56 = sitofp i32 %55 to double
  %57 = fmul double %56, 3.125000e-02
  %58 = bitcast double %48 to i64
  %59 = and i64 %58, -134217728
  %60 = bitcast i64 %59 to double
  %61 = fmul double %57, %60
  %62 = fsub double %46, %61
  %63 = fsub double %48, %60
  %64 = fadd double %63, %49
  %65 = fmul double %57, %64
  %66 = fsub double %47, %65
  %67 = bitcast double %62 to i64
  %68 = and i64 %67, 9223372036854775807
  %69 = bitcast double %66 to i64
  %70 = and i64 %69, 9223372036854775807
  %71 = icmp ult i64 %68, %70
  %72 = select i1 %71, double %66, double %62
  %73 = select i1 %71, double %62, double %66
  %74 = fadd double %72, %73
  %75 = fsub double %72, %74
  %76 = fadd double %73, %75
  %77 = bitcast double %46 to i64
  %78 = and i64 %77, -134217728
  %79 = bitcast i64 %78 to double
  %80 = fmul double %57, %79
  %81 = fadd double %48, %80
  %82 = fsub double %48, %81
  %83 = fadd double %80, %82
  %84 = fsub double %46, %79
  %85 = fadd double %84, %47
  %86 = fmul double %57, %85
  %87 = fadd double %49, %86
  %88 = fadd double %83, %87
  %89 = fadd double %81, %88
  %90 = fdiv double 1.000000e+00, %89
  %91 = fadd double %74, %76
  %92 = fmul double %90, %91
  %93 = bitcast double %92 to i64
  %94 = and i64 %93, -134217728
  %95 = bitcast i64 %94 to double
  %96 = bitcast double %81 to i64
  %97 = and i64 %96, -134217728
  %98 = bitcast i64 %97 to double
  %99 = fmul double %98, %95
  %100 = fsub double %74, %99
  %101 = fadd double %76, %100
  %102 = fsub double %81, %98
  %103 = fadd double %102, %88
  %104 = fmul double %103, %95
  %105 = fsub double %101, %104
  %106 = fmul double %90, %105
  %107 = fadd double %106, %95
  %108 = fmul double %107, %107
  %109 = select i1 %45, double 0x3FF921FB54442D18, double 0.000000e+00
  %110 = select i1 %45, double 0x3C91A62633145C07, double -0.000000e+00
  %111 = fmul double %107, %108
  %112 = fmul double %108, 0x3FBC71C71C71C71C
  %113 = fadd double %112, 0xBFC2492492492492
  %114 = fmul double %108, %113
  %115 = fadd double %114, 2.000000e-01
  %116 = fmul double %108, %115
  %117 = fadd double %116, 0xBFD5555555555555
  %118 = fmul double %111, %117
  %119 = fadd double %106, %118
  %120 = sext i32 %55 to i64
  %121 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %120, i32 0
  %122 = load double, double* %121, align 16
  %123 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %120, i32 1
  %124 = load double, double* %123, align 8
  %125 = bitcast double %122 to i64
  %126 = and i64 %125, 9223372036854775807
  %127 = and i64 %93, 9223372036720558080
  %128 = icmp ult i64 %126, %127
  %129 = select i1 %128, double %95, double %122
  %130 = select i1 %128, double %122, double %95
  %131 = fadd double %129, %130
  %132 = fsub double %129, %131
  %133 = fadd double %130, %132
  %134 = fadd double %124, %119
  %135 = fadd double %133, %134
  %136 = bitcast double %131 to i64
  %137 = select i1 %45, i64 -9223372036854775808, i64 0
  %138 = xor i64 %137, %136
  %139 = bitcast i64 %138 to double
  %140 = bitcast double %135 to i64
  %141 = xor i64 %137, %140
  %142 = bitcast i64 %141 to double
  %143 = bitcast double %109 to i64
  %144 = and i64 %143, 9223372036854775807
  %145 = and i64 %136, 9223372036854775807
  %146 = icmp ult i64 %144, %145
  %147 = select i1 %146, double %139, double %109
  %148 = select i1 %146, double %109, double %139
  %149 = fadd double %147, %148
  %150 = fsub double %147, %149
  %151 = fadd double %148, %150
  %152 = fadd double %110, %142
  %153 = fadd double %151, %152
  %154 = fadd double %149, %153
  %155 = bitcast double %154 to i64
  %156 = and i64 %3, -9223372036854775808
  %157 = xor i64 %156, %155
  %158 = bitcast i64 %157 to double
  %159 = fptrunc double %158 to float
  br label %160

160:                                              ; preds = %1, %42
  %161 = phi float [ %159, %42 ], [ 0x7FF8000000000000, %1 ]
  ret float %161
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @acosf(float noundef %0) local_unnamed_addr #9 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 4607182418800017408
  br i1 %5, label %161, label %6

6:                                                ; preds = %1
  %7 = fsub double 1.000000e+00, %2
  %8 = fsub double 1.000000e+00, %7
  %9 = fsub double %8, %2
  %10 = fadd double %2, 1.000000e+00
  %11 = fsub double 1.000000e+00, %10
  %12 = fadd double %11, %2
  %13 = bitcast double %7 to i64
  %14 = and i64 %13, -134217728
  %15 = bitcast i64 %14 to double
  %16 = bitcast double %10 to i64
  %17 = and i64 %16, -134217728
  %18 = bitcast i64 %17 to double
  %19 = fmul double %15, %18
  %20 = fsub double %7, %15
  %21 = fadd double %9, %20
  %22 = fmul double %21, %18
  %23 = fadd double %7, %9
  %24 = fsub double %10, %18
  %25 = fadd double %12, %24
  %26 = fmul double %23, %25
  %27 = fadd double %22, %26
  %28 = fadd double %19, %27
  %29 = tail call double @llvm.sqrt.f64(double %28) #20
  %30 = bitcast double %29 to i64
  %31 = and i64 %30, -134217728
  %32 = bitcast i64 %31 to double
  %33 = and i64 %30, 9223372036854775807
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %41, label %35

35:                                               ; preds = %6
  %36 = fmul double %32, %32
  %37 = fsub double %19, %36
  %38 = fadd double %27, %37
  %39 = fadd double %29, %32
  %40 = fdiv double %38, %39
  br label %41

41:                                               ; preds = %35, %6
  %42 = phi double [ %40, %35 ], [ 0.000000e+00, %6 ]
  %43 = bitcast i64 %4 to double
  %44 = icmp slt i64 %3, 0
  %45 = and i64 %30, 9223372036720558080
  %46 = icmp ult i64 %4, %45
  %47 = select i1 %46, double %43, double %32
  %48 = select i1 %46, double -0.000000e+00, double %42
  %49 = select i1 %46, double %32, double %43
  %50 = select i1 %46, double %42, double -0.000000e+00
  %51 = fptrunc double %47 to float
  %52 = fptrunc double %49 to float
  %53 = fdiv float %51, %52
  %54 = fmul float %53, 3.200000e+01
  %55 = fadd float %54, 0x3FDF5C2900000000
  %56 = fptosi float %55 to i32
  %57 = sitofp i32 %56 to double
  %58 = fmul double %57, 3.125000e-02
  %59 = bitcast double %49 to i64
  %60 = and i64 %59, -134217728
  %61 = bitcast i64 %60 to double
  %62 = fmul double %58, %61
  %63 = fsub double %47, %62
  %64 = fsub double %49, %61
  %65 = fadd double %64, %50
  %66 = fmul double %58, %65
  %67 = fsub double %48, %66
  %68 = bitcast double %63 to i64
  %69 = and i64 %68, 9223372036854775807
  %70 = bitcast double %67 to i64
  %71 = and i64 %70, 9223372036854775807
  %72 = icmp ult i64 %69, %71
  %73 = select i1 %72, double %67, double %63
  %74 = select i1 %72, double %63, double %67
  %75 = fadd double %73, %74
  %76 = fsub double %73, %75
  %77 = fadd double %74, %76
  %78 = bitcast double %47 to i64
  %79 = and i64 %78, -134217728
  %80 = bitcast i64 %79 to double
  %81 = fmul double %58, %80
  %82 = fadd double %49, %81
  %83 = fsub double %49, %82
  %84 = fadd double %81, %83
  %85 = fsub double %47, %80
  %86 = fadd double %85, %48
  %87 = fmul double %58, %86
  %88 = fadd double %50, %87
  %89 = fadd double %84, %88
  %90 = fadd double %82, %89
  %91 = fdiv double 1.000000e+00, %90
  %92 = fadd double %75, %77
  %93 = fmul double %91, %92
  %94 = bitcast double %93 to i64
  %95 = and i64 %94, -134217728
  %96 = bitcast i64 %95 to double
  %97 = bitcast double %82 to i64
  %98 = and i64 %97, -134217728
  %99 = bitcast i64 %98 to double
  %100 = fmul double %99, %96
  %101 = fsub double %75, %100
  %102 = fadd double %77, %101
  %103 = fsub double %82, %99
  %104 = fadd double %103, %89
  %105 = fmul double %104, %96
  %106 = fsub double %102, %105
  %107 = fmul double %91, %106
  %108 = fadd double %107, %96
  %109 = fmul double %108, %108
  %110 = or i1 %44, %46
  %111 = select i1 %46, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %112 = select i1 %46, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %113 = select i1 %110, double %111, double 0.000000e+00
  %114 = select i1 %110, double %112, double -0.000000e+00
  %115 = fmul double %108, %109
  %116 = fmul double %109, 0x3FBC71C71C71C71C
  %117 = fadd double %116, 0xBFC2492492492492
  %118 = fmul double %109, %117
  %119 = fadd double %118, 2.000000e-01
  %120 = fmul double %109, %119
  %121 = fadd double %120, 0xBFD5555555555555
  %122 = fmul double %115, %121
  %123 = fadd double %107, %122
  %124 = xor i1 %44, %46
  %125 = sext i32 %56 to i64
  %126 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %125, i32 0
  %127 = load double, double* %126, align 16
  %128 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %125, i32 1
  %129 = load double, double* %128, align 8
  %130 = bitcast double %127 to i64
  %131 = and i64 %130, 9223372036854775807
  %132 = and i64 %94, 9223372036720558080
  %133 = icmp ult i64 %131, %132
  %134 = select i1 %133, double %96, double %127
  %135 = select i1 %133, double %127, double %96
  %136 = fadd double %134, %135
  %137 = fsub double %134, %136
  %138 = fadd double %135, %137
  %139 = fadd double %129, %123
  %140 = fadd double %138, %139
  %141 = bitcast double %136 to i64
  %142 = select i1 %124, i64 -9223372036854775808, i64 0
  %143 = xor i64 %142, %141
  %144 = bitcast i64 %143 to double
  %145 = bitcast double %140 to i64
  %146 = xor i64 %142, %145
  %147 = bitcast i64 %146 to double
  %148 = bitcast double %113 to i64
  %149 = and i64 %148, 9223372036854775807
  %150 = and i64 %141, 9223372036854775807
  %151 = icmp ult i64 %149, %150
  %152 = select i1 %151, double %144, double %113
  %153 = select i1 %151, double %113, double %144
  %154 = fadd double %152, %153
  %155 = fsub double %152, %154
  %156 = fadd double %153, %155
  %157 = fadd double %114, %147
  %158 = fadd double %156, %157
  %159 = fadd double %154, %158
  %160 = fptrunc double %159 to float
  br label %161

161:                                              ; preds = %1, %41
  %162 = phi float [ %160, %41 ], [ 0x7FF8000000000000, %1 ]
  ret float %162
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @atanf(float noundef %0) local_unnamed_addr #11 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp ugt i64 %4, 9218868437227405312
  br i1 %5, label %121, label %6

6:                                                ; preds = %1
  %7 = bitcast i64 %4 to double
  %8 = icmp ult i64 %4, 5057542381537067008
  %9 = select i1 %8, double %7, double 0x4630000000000000
  %10 = bitcast double %9 to i64
  %11 = and i64 %10, 9223372036854775807
  %12 = icmp ugt i64 %11, 4607182418800017408
  %13 = select i1 %12, double 1.000000e+00, double %9
  %14 = select i1 %12, double %9, double 1.000000e+00
  %15 = fptrunc double %13 to float
  %16 = fptrunc double %14 to float
  %17 = fdiv float %15, %16
  %18 = fmul float %17, 3.200000e+01
  %19 = fadd float %18, 0x3FDF5C2900000000
  %20 = fptosi float %19 to i32
  %21 = sitofp i32 %20 to double
  %22 = fmul double %21, 3.125000e-02
  %23 = bitcast double %14 to i64
  %24 = and i64 %23, -134217728
  %25 = bitcast i64 %24 to double
  %26 = fmul double %22, %25
  %27 = fsub double %13, %26
  %28 = fsub double %14, %25
  %29 = fneg double %28
  %30 = fmul double %22, %29
  %31 = bitcast double %27 to i64
  %32 = and i64 %31, 9223372036854775807
  %33 = bitcast double %30 to i64
  %34 = and i64 %33, 9223372036854775807
  %35 = icmp ult i64 %32, %34
  %36 = select i1 %35, double %30, double %27
  %37 = select i1 %35, double %27, double %30
  %38 = fadd double %36, %37
  %39 = fsub double %36, %38
  %40 = fadd double %37, %39
  %41 = bitcast double %13 to i64
  %42 = and i64 %41, -134217728
  %43 = bitcast i64 %42 to double
  %44 = fmul double %22, %43
  %45 = fadd double %14, %44
  %46 = fsub double %14, %45
  %47 = fadd double %44, %46
  %48 = fsub double %13, %43
  %49 = fmul double %48, %22
  %50 = fadd double %49, %47
  %51 = fadd double %45, %50
  %52 = fdiv double 1.000000e+00, %51
  %53 = fadd double %38, %40
  %54 = fmul double %52, %53
  %55 = bitcast double %54 to i64
  %56 = and i64 %55, -134217728
  %57 = bitcast i64 %56 to double
  %58 = bitcast double %45 to i64
  %59 = and i64 %58, -134217728
  %60 = bitcast i64 %59 to double
  %61 = fmul double %60, %57
  %62 = fsub double %38, %61
  %63 = fadd double %40, %62
  %64 = fsub double %45, %60
  %65 = fadd double %50, %64
  %66 = fmul double %65, %57
  %67 = fsub double %63, %66
  %68 = fmul double %52, %67
  %69 = fadd double %68, %57
  %70 = fmul double %69, %69
  %71 = select i1 %12, double 0x3FF921FB54442D18, double 0.000000e+00
  %72 = select i1 %12, double 0x3C91A62633145C07, double -0.000000e+00
  %73 = fmul double %69, %70
  %74 = fmul double %70, 0x3FBC71C71C71C71C
  %75 = fadd double %74, 0xBFC2492492492492
  %76 = fmul double %70, %75
  %77 = fadd double %76, 2.000000e-01
  %78 = fmul double %70, %77
  %79 = fadd double %78, 0xBFD5555555555555
  %80 = fmul double %73, %79
  %81 = fadd double %68, %80
  %82 = sext i32 %20 to i64
  %83 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %82, i32 0
  %84 = load double, double* %83, align 16
  %85 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %82, i32 1
  %86 = load double, double* %85, align 8
  %87 = bitcast double %84 to i64
  %88 = and i64 %87, 9223372036854775807
  %89 = and i64 %55, 9223372036720558080
  %90 = icmp ult i64 %88, %89
  %91 = select i1 %90, double %57, double %84
  %92 = select i1 %90, double %84, double %57
  %93 = fadd double %91, %92
  %94 = fsub double %91, %93
  %95 = fadd double %92, %94
  %96 = fadd double %81, %86
  %97 = fadd double %96, %95
  %98 = bitcast double %93 to i64
  %99 = select i1 %12, i64 -9223372036854775808, i64 0
  %100 = xor i64 %99, %98
  %101 = bitcast i64 %100 to double
  %102 = bitcast double %97 to i64
  %103 = xor i64 %99, %102
  %104 = bitcast i64 %103 to double
  %105 = bitcast double %71 to i64
  %106 = and i64 %105, 9223372036854775807
  %107 = and i64 %98, 9223372036854775807
  %108 = icmp ult i64 %106, %107
  %109 = select i1 %108, double %101, double %71
  %110 = select i1 %108, double %71, double %101
  %111 = fadd double %109, %110
  %112 = fsub double %109, %111
  %113 = fadd double %110, %112
  %114 = fadd double %72, %104
  %115 = fadd double %114, %113
  %116 = fadd double %111, %115
  %117 = bitcast double %116 to i64
  %118 = and i64 %3, -9223372036854775808
  %119 = xor i64 %118, %117
  %120 = bitcast i64 %119 to double
  br label %121

121:                                              ; preds = %1, %6
  %122 = phi double [ %120, %6 ], [ %2, %1 ]
  %123 = fptrunc double %122 to float
  ret float %123
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @atan2f(float noundef %0, float noundef %1) local_unnamed_addr #11 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = bitcast double %3 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = bitcast i64 %6 to double
  %8 = bitcast double %4 to i64
  %9 = and i64 %8, 9223372036854775807
  %10 = bitcast i64 %9 to double
  %11 = and i64 %8, 9218868437227405312
  %12 = icmp ne i64 %11, 9218868437227405312
  %13 = and i64 %5, 9218868437227405312
  %14 = icmp ne i64 %13, 9218868437227405312
  %15 = and i1 %14, %12
  %16 = icmp eq i64 %13, 9218868437227405312
  %17 = uitofp i1 %16 to double
  %18 = xor i1 %12, true
  %19 = uitofp i1 %18 to double
  %20 = select i1 %15, double %10, double %19
  %21 = select i1 %15, double %7, double %17
  %22 = icmp eq i64 %6, 0
  %23 = select i1 %22, double 1.000000e+00, double %20
  %24 = bitcast double %21 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = bitcast double %23 to i64
  %27 = and i64 %26, 9223372036854775807
  %28 = icmp ult i64 %25, %27
  %29 = select i1 %28, double %23, double %21
  %30 = bitcast double %29 to i64
  %31 = lshr i64 %30, 52
  %32 = trunc i64 %31 to i32
  %33 = and i32 %32, 2047
  %34 = sub nsw i32 1123, %33
  %35 = ashr i32 %34, 1
  %36 = add nsw i32 %35, 1023
  %37 = zext i32 %36 to i64
  %38 = shl nuw nsw i64 %37, 52
  %39 = bitcast i64 %38 to double
  %40 = fmul double %21, %39
  %41 = add nsw i32 %33, %35
  %42 = sub nsw i32 2146, %41
  %43 = zext i32 %42 to i64
  %44 = shl i64 %43, 52
  %45 = bitcast i64 %44 to double
  %46 = fmul double %40, %45
  %47 = fmul double %23, %39
  %48 = fmul double %47, %45
  %49 = icmp slt i64 %8, 0
  %50 = bitcast double %48 to i64
  %51 = and i64 %50, 9223372036854775807
  %52 = bitcast double %46 to i64
  %53 = and i64 %52, 9223372036854775807
  %54 = icmp ult i64 %51, %53
  %55 = select i1 %54, double %48, double %46
  %56 = select i1 %54, double %46, double %48
  %57 = fptrunc double %55 to float
  %58 = fptrunc double %56 to float
  %59 = fdiv float %57, %58
  %60 = fmul float %59, 3.200000e+01
  %61 = fadd float %60, 0x3FDF5C2900000000
  %62 = fptosi float %61 to i32
  %63 = sitofp i32 %62 to double
  %64 = fmul double %63, 3.125000e-02
  %65 = bitcast double %56 to i64
  %66 = and i64 %65, -134217728
  %67 = bitcast i64 %66 to double
  %68 = fmul double %64, %67
  %69 = fsub double %55, %68
  %70 = fsub double %56, %67
  %71 = fneg double %70
  %72 = fmul double %64, %71
  %73 = bitcast double %69 to i64
  %74 = and i64 %73, 9223372036854775807
  %75 = bitcast double %72 to i64
  %76 = and i64 %75, 9223372036854775807
  %77 = icmp ult i64 %74, %76
  %78 = select i1 %77, double %72, double %69
  %79 = select i1 %77, double %69, double %72
  %80 = fadd double %78, %79
  %81 = fsub double %78, %80
  %82 = fadd double %79, %81
  %83 = bitcast double %55 to i64
  %84 = and i64 %83, -134217728
  %85 = bitcast i64 %84 to double
  %86 = fmul double %64, %85
  %87 = fadd double %56, %86
  %88 = fsub double %56, %87
  %89 = fadd double %86, %88
  %90 = fsub double %55, %85
  %91 = fmul double %90, %64
  %92 = fadd double %91, %89
  %93 = fadd double %87, %92
  %94 = fdiv double 1.000000e+00, %93
  %95 = fadd double %80, %82
  %96 = fmul double %94, %95
  %97 = bitcast double %96 to i64
  %98 = and i64 %97, -134217728
  %99 = bitcast i64 %98 to double
  %100 = bitcast double %87 to i64
  %101 = and i64 %100, -134217728
  %102 = bitcast i64 %101 to double
  %103 = fmul double %102, %99
  %104 = fsub double %80, %103
  %105 = fadd double %82, %104
  %106 = fsub double %87, %102
  %107 = fadd double %92, %106
  %108 = fmul double %107, %99
  %109 = fsub double %105, %108
  %110 = fmul double %94, %109
  %111 = fadd double %110, %99
  %112 = fmul double %111, %111
  %113 = or i1 %49, %54
  %114 = select i1 %54, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %115 = select i1 %54, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %116 = select i1 %113, double %114, double 0.000000e+00
  %117 = select i1 %113, double %115, double -0.000000e+00
  %118 = fmul double %111, %112
  %119 = fmul double %112, 0x3FBC71C71C71C71C
  %120 = fadd double %119, 0xBFC2492492492492
  %121 = fmul double %112, %120
  %122 = fadd double %121, 2.000000e-01
  %123 = fmul double %112, %122
  %124 = fadd double %123, 0xBFD5555555555555
  %125 = fmul double %118, %124
  %126 = fadd double %110, %125
  %127 = xor i1 %49, %54
  %128 = sext i32 %62 to i64
  %129 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %128, i32 0
  %130 = load double, double* %129, align 16
  %131 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %128, i32 1
  %132 = load double, double* %131, align 8
  %133 = bitcast double %130 to i64
  %134 = and i64 %133, 9223372036854775807
  %135 = and i64 %97, 9223372036720558080
  %136 = icmp ult i64 %134, %135
  %137 = select i1 %136, double %99, double %130
  %138 = select i1 %136, double %130, double %99
  %139 = fadd double %137, %138
  %140 = fsub double %137, %139
  %141 = fadd double %138, %140
  %142 = fadd double %126, %132
  %143 = fadd double %142, %141
  %144 = bitcast double %139 to i64
  %145 = select i1 %127, i64 -9223372036854775808, i64 0
  %146 = xor i64 %145, %144
  %147 = bitcast i64 %146 to double
  %148 = bitcast double %143 to i64
  %149 = xor i64 %145, %148
  %150 = bitcast i64 %149 to double
  %151 = bitcast double %116 to i64
  %152 = and i64 %151, 9223372036854775807
  %153 = and i64 %144, 9223372036854775807
  %154 = icmp ult i64 %152, %153
  %155 = select i1 %154, double %147, double %116
  %156 = select i1 %154, double %116, double %147
  %157 = fadd double %155, %156
  %158 = fsub double %155, %157
  %159 = fadd double %156, %158
  %160 = fadd double %117, %150
  %161 = fadd double %159, %160
  %162 = fadd double %157, %161
  %163 = icmp ugt i64 %6, 9218868437227405312
  br i1 %163, label %171, label %164

164:                                              ; preds = %2
  %165 = icmp ugt i64 %9, 9218868437227405312
  br i1 %165, label %171, label %166

166:                                              ; preds = %164
  %167 = bitcast double %162 to i64
  %168 = and i64 %5, -9223372036854775808
  %169 = xor i64 %168, %167
  %170 = bitcast i64 %169 to double
  br label %171

171:                                              ; preds = %2, %164, %166
  %172 = phi double [ %170, %166 ], [ %3, %2 ], [ %4, %164 ]
  %173 = fptrunc double %172 to float
  ret float %173
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local { double, double } @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #11 {
  %5 = fmul double %0, %2
  %6 = fmul double %1, %3
  %7 = fsub double %5, %6
  %8 = fmul double %0, %3
  %9 = fmul double %1, %2
  %10 = fadd double %9, %8
  %11 = fcmp ord double %7, 0.000000e+00
  %12 = fcmp ord double %10, 0.000000e+00
  %13 = or i1 %11, %12
  br i1 %13, label %117, label %14

14:                                               ; preds = %4
  %15 = bitcast double %5 to i64
  %16 = and i64 %15, 9223372036854775807
  %17 = icmp eq i64 %16, 9218868437227405312
  %18 = bitcast double %6 to i64
  %19 = and i64 %18, 9223372036854775807
  %20 = icmp eq i64 %19, 9218868437227405312
  %21 = or i1 %17, %20
  br i1 %21, label %22, label %25

22:                                               ; preds = %14
  %23 = bitcast double %0 to i64
  %24 = and i64 %23, 9223372036854775807
  br label %35

25:                                               ; preds = %14
  %26 = bitcast double %8 to i64
  %27 = and i64 %26, 9223372036854775807
  %28 = icmp eq i64 %27, 9218868437227405312
  %29 = bitcast double %9 to i64
  %30 = and i64 %29, 9223372036854775807
  %31 = icmp eq i64 %30, 9218868437227405312
  %32 = or i1 %31, %28
  %33 = bitcast double %0 to i64
  %34 = and i64 %33, 9223372036854775807
  br i1 %32, label %35, label %40

35:                                               ; preds = %22, %25
  %36 = phi i64 [ %24, %22 ], [ %34, %25 ]
  %37 = phi i64 [ %23, %22 ], [ %33, %25 ]
  %38 = bitcast double %1 to i64
  %39 = and i64 %38, 9223372036854775807
  br label %54

40:                                               ; preds = %25
  %41 = icmp eq i64 %34, 9218868437227405312
  %42 = bitcast double %1 to i64
  %43 = and i64 %42, 9223372036854775807
  %44 = icmp eq i64 %43, 9218868437227405312
  %45 = or i1 %41, %44
  br i1 %45, label %54, label %46

46:                                               ; preds = %40
  %47 = bitcast double %2 to i64
  %48 = and i64 %47, 9223372036854775807
  %49 = icmp eq i64 %48, 9218868437227405312
  %50 = bitcast double %3 to i64
  %51 = and i64 %50, 9223372036854775807
  %52 = icmp eq i64 %51, 9218868437227405312
  %53 = or i1 %49, %52
  br i1 %53, label %54, label %117

54:                                               ; preds = %46, %40, %35
  %55 = phi i64 [ %36, %35 ], [ %34, %46 ], [ %34, %40 ]
  %56 = phi i64 [ %37, %35 ], [ %33, %46 ], [ %33, %40 ]
  %57 = phi i64 [ %39, %35 ], [ %43, %46 ], [ %43, %40 ]
  %58 = phi i64 [ %38, %35 ], [ %42, %46 ], [ %42, %40 ]
  %59 = icmp eq i64 %57, 9218868437227405312
  %60 = icmp ugt i64 %55, 9218868437227405311
  %61 = or i1 %60, %59
  br i1 %61, label %62, label %69

62:                                               ; preds = %54
  %63 = icmp eq i64 %55, 9218868437227405312
  %64 = uitofp i1 %63 to double
  %65 = bitcast double %64 to i64
  %66 = and i64 %56, -9223372036854775808
  %67 = xor i64 %66, %65
  %68 = bitcast i64 %67 to double
  br label %69

69:                                               ; preds = %62, %54
  %70 = phi double [ %68, %62 ], [ %0, %54 ]
  %71 = icmp eq i64 %55, 9218868437227405312
  %72 = icmp ugt i64 %57, 9218868437227405311
  %73 = or i1 %71, %72
  br i1 %73, label %74, label %80

74:                                               ; preds = %69
  %75 = uitofp i1 %59 to double
  %76 = bitcast double %75 to i64
  %77 = and i64 %58, -9223372036854775808
  %78 = xor i64 %77, %76
  %79 = bitcast i64 %78 to double
  br label %80

80:                                               ; preds = %74, %69
  %81 = phi double [ %79, %74 ], [ %1, %69 ]
  %82 = bitcast double %2 to i64
  %83 = and i64 %82, 9223372036854775807
  %84 = bitcast double %3 to i64
  %85 = and i64 %84, 9223372036854775807
  %86 = icmp eq i64 %85, 9218868437227405312
  %87 = icmp ugt i64 %83, 9218868437227405311
  %88 = or i1 %87, %86
  br i1 %88, label %89, label %96

89:                                               ; preds = %80
  %90 = icmp eq i64 %83, 9218868437227405312
  %91 = uitofp i1 %90 to double
  %92 = bitcast double %91 to i64
  %93 = and i64 %82, -9223372036854775808
  %94 = xor i64 %93, %92
  %95 = bitcast i64 %94 to double
  br label %96

96:                                               ; preds = %89, %80
  %97 = phi double [ %95, %89 ], [ %2, %80 ]
  %98 = icmp eq i64 %83, 9218868437227405312
  %99 = icmp ugt i64 %85, 9218868437227405311
  %100 = or i1 %98, %99
  br i1 %100, label %101, label %107

101:                                              ; preds = %96
  %102 = uitofp i1 %86 to double
  %103 = bitcast double %102 to i64
  %104 = and i64 %84, -9223372036854775808
  %105 = xor i64 %104, %103
  %106 = bitcast i64 %105 to double
  br label %107

107:                                              ; preds = %101, %96
  %108 = phi double [ %106, %101 ], [ %3, %96 ]
  %109 = fmul double %70, %97
  %110 = fmul double %81, %108
  %111 = fsub double %109, %110
  %112 = fmul double %70, %108
  %113 = fmul double %81, %97
  %114 = fadd double %113, %112
  %115 = fmul double %111, 0x7FF0000000000000
  %116 = fmul double %114, 0x7FF0000000000000
  br label %117

117:                                              ; preds = %107, %46, %4
  %118 = phi double [ %7, %4 ], [ %115, %107 ], [ 0xFFF8000000000000, %46 ]
  %119 = phi double [ %10, %4 ], [ %116, %107 ], [ 0xFFF8000000000000, %46 ]
  %120 = insertvalue { double, double } poison, double %118, 0
  %121 = insertvalue { double, double } %120, double %119, 1
  ret { double, double } %121
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local <2 x float> @__mulsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #16 {
  %5 = fmul float %0, %2
  %6 = fmul float %1, %3
  %7 = fsub float %5, %6
  %8 = fmul float %0, %3
  %9 = fmul float %1, %2
  %10 = fadd float %9, %8
  %11 = fcmp ord float %7, 0.000000e+00
  %12 = fcmp ord float %10, 0.000000e+00
  %13 = or i1 %11, %12
  br i1 %13, label %127, label %14

14:                                               ; preds = %4
  %15 = fpext float %0 to double
  %16 = fpext float %1 to double
  %17 = fpext float %2 to double
  %18 = fpext float %3 to double
  %19 = fpext float %5 to double
  %20 = fpext float %6 to double
  %21 = bitcast double %19 to i64
  %22 = and i64 %21, 9223372036854775807
  %23 = icmp eq i64 %22, 9218868437227405312
  %24 = bitcast double %20 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp eq i64 %25, 9218868437227405312
  %27 = or i1 %23, %26
  br i1 %27, label %28, label %31

28:                                               ; preds = %14
  %29 = bitcast double %15 to i64
  %30 = and i64 %29, 9223372036854775807
  br label %43

31:                                               ; preds = %14
  %32 = fpext float %8 to double
  %33 = fpext float %9 to double
  %34 = bitcast double %32 to i64
  %35 = and i64 %34, 9223372036854775807
  %36 = icmp eq i64 %35, 9218868437227405312
  %37 = bitcast double %33 to i64
  %38 = and i64 %37, 9223372036854775807
  %39 = icmp eq i64 %38, 9218868437227405312
  %40 = or i1 %39, %36
  %41 = bitcast double %15 to i64
  %42 = and i64 %41, 9223372036854775807
  br i1 %40, label %43, label %48

43:                                               ; preds = %28, %31
  %44 = phi i64 [ %30, %28 ], [ %42, %31 ]
  %45 = phi i64 [ %29, %28 ], [ %41, %31 ]
  %46 = bitcast double %16 to i64
  %47 = and i64 %46, 9223372036854775807
  br label %62

48:                                               ; preds = %31
  %49 = icmp eq i64 %42, 9218868437227405312
  %50 = bitcast double %16 to i64
  %51 = and i64 %50, 9223372036854775807
  %52 = icmp eq i64 %51, 9218868437227405312
  %53 = or i1 %49, %52
  br i1 %53, label %62, label %54

54:                                               ; preds = %48
  %55 = bitcast double %17 to i64
  %56 = and i64 %55, 9223372036854775807
  %57 = icmp eq i64 %56, 9218868437227405312
  %58 = bitcast double %18 to i64
  %59 = and i64 %58, 9223372036854775807
  %60 = icmp eq i64 %59, 9218868437227405312
  %61 = or i1 %57, %60
  br i1 %61, label %62, label %127

62:                                               ; preds = %54, %48, %43
  %63 = phi i64 [ %44, %43 ], [ %42, %54 ], [ %42, %48 ]
  %64 = phi i64 [ %45, %43 ], [ %41, %54 ], [ %41, %48 ]
  %65 = phi i64 [ %47, %43 ], [ %51, %54 ], [ %51, %48 ]
  %66 = phi i64 [ %46, %43 ], [ %50, %54 ], [ %50, %48 ]
  %67 = icmp eq i64 %65, 9218868437227405312
  %68 = icmp ugt i64 %63, 9218868437227405311
  %69 = or i1 %68, %67
  br i1 %69, label %70, label %77

70:                                               ; preds = %62
  %71 = icmp eq i64 %63, 9218868437227405312
  %72 = uitofp i1 %71 to double
  %73 = bitcast double %72 to i64
  %74 = and i64 %64, -9223372036854775808
  %75 = xor i64 %74, %73
  %76 = bitcast i64 %75 to double
  br label %77

77:                                               ; preds = %70, %62
  %78 = phi double [ %76, %70 ], [ %15, %62 ]
  %79 = icmp eq i64 %63, 9218868437227405312
  %80 = icmp ugt i64 %65, 9218868437227405311
  %81 = or i1 %79, %80
  br i1 %81, label %82, label %88

82:                                               ; preds = %77
  %83 = uitofp i1 %67 to double
  %84 = bitcast double %83 to i64
  %85 = and i64 %66, -9223372036854775808
  %86 = xor i64 %85, %84
  %87 = bitcast i64 %86 to double
  br label %88

88:                                               ; preds = %82, %77
  %89 = phi double [ %87, %82 ], [ %16, %77 ]
  %90 = bitcast double %17 to i64
  %91 = and i64 %90, 9223372036854775807
  %92 = bitcast double %18 to i64
  %93 = and i64 %92, 9223372036854775807
  %94 = icmp eq i64 %93, 9218868437227405312
  %95 = icmp ugt i64 %91, 9218868437227405311
  %96 = or i1 %95, %94
  br i1 %96, label %97, label %104

97:                                               ; preds = %88
  %98 = icmp eq i64 %91, 9218868437227405312
  %99 = uitofp i1 %98 to double
  %100 = bitcast double %99 to i64
  %101 = and i64 %90, -9223372036854775808
  %102 = xor i64 %101, %100
  %103 = bitcast i64 %102 to double
  br label %104

104:                                              ; preds = %97, %88
  %105 = phi double [ %103, %97 ], [ %17, %88 ]
  %106 = icmp eq i64 %91, 9218868437227405312
  %107 = icmp ugt i64 %93, 9218868437227405311
  %108 = or i1 %106, %107
  br i1 %108, label %109, label %115

109:                                              ; preds = %104
  %110 = uitofp i1 %94 to double
  %111 = bitcast double %110 to i64
  %112 = and i64 %92, -9223372036854775808
  %113 = xor i64 %112, %111
  %114 = bitcast i64 %113 to double
  br label %115

115:                                              ; preds = %109, %104
  %116 = phi double [ %114, %109 ], [ %18, %104 ]
  %117 = fmul double %78, %105
  %118 = fmul double %89, %116
  %119 = fsub double %117, %118
  %120 = fmul double %78, %116
  %121 = fmul double %89, %105
  %122 = fadd double %121, %120
  %123 = fmul double %119, 0x7FF0000000000000
  %124 = fmul double %122, 0x7FF0000000000000
  %125 = fptrunc double %123 to float
  %126 = fptrunc double %124 to float
  br label %127

127:                                              ; preds = %115, %54, %4
  %128 = phi float [ %7, %4 ], [ %125, %115 ], [ 0xFFF8000000000000, %54 ]
  %129 = phi float [ %10, %4 ], [ %126, %115 ], [ 0xFFF8000000000000, %54 ]
  %130 = insertelement <2 x float> undef, float %128, i64 0
  %131 = insertelement <2 x float> %130, float %129, i64 1
  ret <2 x float> %131
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local { double, double } @__divdc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #11 {
  %5 = bitcast double %2 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = bitcast double %3 to i64
  %8 = or i64 %5, %7
  %9 = and i64 %8, 9223372036854775807
  %10 = icmp eq i64 %9, 0
  %11 = bitcast double %0 to i64
  br i1 %10, label %12, label %21

12:                                               ; preds = %4
  %13 = and i64 %5, -9223372036854775808
  %14 = xor i64 %13, %11
  %15 = bitcast i64 %14 to double
  %16 = bitcast double %1 to i64
  %17 = xor i64 %13, %16
  %18 = bitcast i64 %17 to double
  %19 = fmul double %15, 0x7FF0000000000000
  %20 = fmul double %18, 0x7FF0000000000000
  br label %101

21:                                               ; preds = %4
  %22 = and i64 %11, 9223372036854775807
  %23 = icmp eq i64 %22, 9218868437227405312
  %24 = bitcast double %1 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp eq i64 %25, 9218868437227405312
  %27 = or i1 %23, %26
  %28 = and i64 %5, 9218868437227405312
  %29 = icmp ne i64 %28, 9218868437227405312
  %30 = and i1 %27, %29
  br i1 %30, label %31, label %34

31:                                               ; preds = %21
  %32 = and i64 %7, 9218868437227405312
  %33 = icmp ne i64 %32, 9218868437227405312
  br label %34

34:                                               ; preds = %31, %21
  %35 = phi i1 [ %33, %31 ], [ false, %21 ]
  %36 = icmp eq i64 %6, 9218868437227405312
  %37 = and i64 %7, 9223372036854775807
  %38 = icmp eq i64 %37, 9218868437227405312
  %39 = or i1 %36, %38
  %40 = and i64 %11, 9218868437227405312
  %41 = icmp ne i64 %40, 9218868437227405312
  %42 = and i1 %41, %39
  br i1 %42, label %43, label %46

43:                                               ; preds = %34
  %44 = and i64 %24, 9218868437227405312
  %45 = icmp ne i64 %44, 9218868437227405312
  br label %46

46:                                               ; preds = %43, %34
  %47 = phi i1 [ false, %34 ], [ %45, %43 ]
  br i1 %35, label %48, label %59

48:                                               ; preds = %46
  %49 = uitofp i1 %23 to double
  %50 = bitcast double %49 to i64
  %51 = and i64 %11, -9223372036854775808
  %52 = xor i64 %51, %50
  %53 = bitcast i64 %52 to double
  %54 = uitofp i1 %26 to double
  %55 = bitcast double %54 to i64
  %56 = and i64 %24, -9223372036854775808
  %57 = xor i64 %56, %55
  %58 = bitcast i64 %57 to double
  br label %59

59:                                               ; preds = %48, %46
  %60 = phi double [ %58, %48 ], [ %1, %46 ]
  %61 = phi double [ %53, %48 ], [ %0, %46 ]
  br i1 %47, label %62, label %75

62:                                               ; preds = %59
  %63 = uitofp i1 %36 to double
  %64 = bitcast double %63 to i64
  %65 = and i64 %5, -9223372036854775808
  %66 = xor i64 %65, %64
  %67 = bitcast i64 %66 to double
  %68 = uitofp i1 %38 to double
  %69 = bitcast double %68 to i64
  %70 = and i64 %7, -9223372036854775808
  %71 = xor i64 %70, %69
  %72 = bitcast i64 %71 to double
  %73 = and i64 %64, 9223372036854775807
  %74 = and i64 %69, 9223372036854775807
  br label %75

75:                                               ; preds = %62, %59
  %76 = phi i64 [ %74, %62 ], [ %37, %59 ]
  %77 = phi i64 [ %73, %62 ], [ %6, %59 ]
  %78 = phi double [ %72, %62 ], [ %3, %59 ]
  %79 = phi double [ %67, %62 ], [ %2, %59 ]
  %80 = icmp ult i64 %77, %76
  %81 = select i1 %80, double %60, double %61
  %82 = fneg double %61
  %83 = select i1 %80, double %82, double %60
  %84 = select i1 %80, double %78, double %79
  %85 = fneg double %79
  %86 = select i1 %80, double %85, double %78
  %87 = fdiv double %86, %84
  %88 = fmul double %86, %87
  %89 = fadd double %84, %88
  %90 = xor i1 %47, true
  %91 = uitofp i1 %90 to double
  %92 = select i1 %35, double 0x7FF0000000000000, double %91
  %93 = fmul double %83, %87
  %94 = fadd double %81, %93
  %95 = fdiv double %94, %89
  %96 = fmul double %92, %95
  %97 = fmul double %81, %87
  %98 = fsub double %83, %97
  %99 = fdiv double %98, %89
  %100 = fmul double %92, %99
  br label %101

101:                                              ; preds = %12, %75
  %102 = phi double [ %19, %12 ], [ %96, %75 ]
  %103 = phi double [ %20, %12 ], [ %100, %75 ]
  %104 = insertvalue { double, double } poison, double %102, 0
  %105 = insertvalue { double, double } %104, double %103, 1
  ret { double, double } %105
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local <2 x float> @__divsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #16 {
  %5 = fpext float %0 to double
  %6 = fpext float %1 to double
  %7 = fpext float %2 to double
  %8 = fpext float %3 to double
  %9 = bitcast double %7 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = bitcast double %8 to i64
  %12 = or i64 %9, %11
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp eq i64 %13, 0
  %15 = bitcast double %5 to i64
  br i1 %14, label %16, label %25

16:                                               ; preds = %4
  %17 = and i64 %9, -9223372036854775808
  %18 = xor i64 %17, %15
  %19 = bitcast i64 %18 to double
  %20 = bitcast double %6 to i64
  %21 = xor i64 %17, %20
  %22 = bitcast i64 %21 to double
  %23 = fmul double %19, 0x7FF0000000000000
  %24 = fmul double %22, 0x7FF0000000000000
  br label %105

25:                                               ; preds = %4
  %26 = and i64 %15, 9223372036854775807
  %27 = icmp eq i64 %26, 9218868437227405312
  %28 = bitcast double %6 to i64
  %29 = and i64 %28, 9223372036854775807
  %30 = icmp eq i64 %29, 9218868437227405312
  %31 = or i1 %27, %30
  %32 = and i64 %9, 9218868437227405312
  %33 = icmp ne i64 %32, 9218868437227405312
  %34 = and i1 %31, %33
  br i1 %34, label %35, label %38

35:                                               ; preds = %25
  %36 = and i64 %11, 9218868437227405312
  %37 = icmp ne i64 %36, 9218868437227405312
  br label %38

38:                                               ; preds = %35, %25
  %39 = phi i1 [ %37, %35 ], [ false, %25 ]
  %40 = icmp eq i64 %10, 9218868437227405312
  %41 = and i64 %11, 9223372036854775807
  %42 = icmp eq i64 %41, 9218868437227405312
  %43 = or i1 %40, %42
  %44 = and i64 %15, 9218868437227405312
  %45 = icmp ne i64 %44, 9218868437227405312
  %46 = and i1 %45, %43
  br i1 %46, label %47, label %50

47:                                               ; preds = %38
  %48 = and i64 %28, 9218868437227405312
  %49 = icmp ne i64 %48, 9218868437227405312
  br label %50

50:                                               ; preds = %47, %38
  %51 = phi i1 [ false, %38 ], [ %49, %47 ]
  br i1 %39, label %52, label %63

52:                                               ; preds = %50
  %53 = uitofp i1 %27 to double
  %54 = bitcast double %53 to i64
  %55 = and i64 %15, -9223372036854775808
  %56 = xor i64 %55, %54
  %57 = bitcast i64 %56 to double
  %58 = uitofp i1 %30 to double
  %59 = bitcast double %58 to i64
  %60 = and i64 %28, -9223372036854775808
  %61 = xor i64 %60, %59
  %62 = bitcast i64 %61 to double
  br label %63

63:                                               ; preds = %52, %50
  %64 = phi double [ %62, %52 ], [ %6, %50 ]
  %65 = phi double [ %57, %52 ], [ %5, %50 ]
  br i1 %51, label %66, label %79

66:                                               ; preds = %63
  %67 = uitofp i1 %40 to double
  %68 = bitcast double %67 to i64
  %69 = and i64 %9, -9223372036854775808
  %70 = xor i64 %69, %68
  %71 = bitcast i64 %70 to double
  %72 = uitofp i1 %42 to double
  %73 = bitcast double %72 to i64
  %74 = and i64 %11, -9223372036854775808
  %75 = xor i64 %74, %73
  %76 = bitcast i64 %75 to double
  %77 = and i64 %68, 9223372036854775807
  %78 = and i64 %73, 9223372036854775807
  br label %79

79:                                               ; preds = %66, %63
  %80 = phi i64 [ %78, %66 ], [ %41, %63 ]
  %81 = phi i64 [ %77, %66 ], [ %10, %63 ]
  %82 = phi double [ %76, %66 ], [ %8, %63 ]
  %83 = phi double [ %71, %66 ], [ %7, %63 ]
  %84 = icmp ult i64 %81, %80
  %85 = select i1 %84, double %64, double %65
  %86 = fneg double %65
  %87 = select i1 %84, double %86, double %64
  %88 = select i1 %84, double %82, double %83
  %89 = fneg double %83
  %90 = select i1 %84, double %89, double %82
  %91 = fdiv double %90, %88
  %92 = fmul double %90, %91
  %93 = fadd double %88, %92
  %94 = xor i1 %51, true
  %95 = uitofp i1 %94 to double
  %96 = select i1 %39, double 0x7FF0000000000000, double %95
  %97 = fmul double %87, %91
  %98 = fadd double %85, %97
  %99 = fdiv double %98, %93
  %100 = fmul double %96, %99
  %101 = fmul double %85, %91
  %102 = fsub double %87, %101
  %103 = fdiv double %102, %93
  %104 = fmul double %96, %103
  br label %105

105:                                              ; preds = %16, %79
  %106 = phi double [ %23, %16 ], [ %100, %79 ]
  %107 = phi double [ %24, %16 ], [ %104, %79 ]
  %108 = fptrunc double %106 to float
  %109 = fptrunc double %107 to float
  %110 = insertelement <2 x float> undef, float %108, i64 0
  %111 = insertelement <2 x float> %110, float %109, i64 1
  ret <2 x float> %111
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local double @cabs(double noundef %0, double noundef %1) local_unnamed_addr #9 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast double %1 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = icmp ult i64 %4, %6
  %8 = select i1 %7, double %1, double %0
  %9 = bitcast double %8 to i64
  %10 = lshr i64 %9, 52
  %11 = trunc i64 %10 to i32
  %12 = and i32 %11, 2047
  %13 = sub nsw i32 1123, %12
  %14 = ashr i32 %13, 1
  %15 = add nsw i32 %14, 1023
  %16 = zext i32 %15 to i64
  %17 = shl nuw nsw i64 %16, 52
  %18 = bitcast i64 %17 to double
  %19 = fmul double %18, %0
  %20 = add nsw i32 %12, %14
  %21 = sub nsw i32 2146, %20
  %22 = zext i32 %21 to i64
  %23 = shl i64 %22, 52
  %24 = bitcast i64 %23 to double
  %25 = fmul double %19, %24
  %26 = fmul double %18, %1
  %27 = fmul double %26, %24
  %28 = bitcast double %25 to i64
  %29 = and i64 %28, -134217728
  %30 = bitcast i64 %29 to double
  %31 = fmul double %30, %30
  %32 = fsub double %25, %30
  %33 = fmul double %32, %30
  %34 = fmul double %25, %32
  %35 = fadd double %33, %34
  %36 = bitcast double %27 to i64
  %37 = and i64 %36, -134217728
  %38 = bitcast i64 %37 to double
  %39 = fmul double %38, %38
  %40 = fsub double %27, %38
  %41 = fmul double %40, %38
  %42 = fmul double %27, %40
  %43 = fadd double %41, %42
  %44 = bitcast double %31 to i64
  %45 = and i64 %44, 9223372036854775807
  %46 = bitcast double %39 to i64
  %47 = and i64 %46, 9223372036854775807
  %48 = icmp ult i64 %45, %47
  %49 = select i1 %48, double %39, double %31
  %50 = select i1 %48, double %31, double %39
  %51 = fadd double %49, %50
  %52 = fsub double %49, %51
  %53 = fadd double %50, %52
  %54 = fadd double %35, %43
  %55 = fadd double %54, %53
  %56 = fadd double %51, %55
  %57 = tail call double @llvm.sqrt.f64(double %56) #20
  %58 = bitcast double %57 to i64
  %59 = and i64 %58, -134217728
  %60 = bitcast i64 %59 to double
  %61 = and i64 %58, 9223372036854775807
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %69, label %63

63:                                               ; preds = %2
  %64 = fmul double %60, %60
  %65 = fsub double %51, %64
  %66 = fadd double %55, %65
  %67 = fadd double %57, %60
  %68 = fdiv double %66, %67
  br label %69

69:                                               ; preds = %2, %63
  %70 = phi double [ %68, %63 ], [ 0.000000e+00, %2 ]
  %71 = add nsw i32 %12, -1123
  %72 = fadd double %70, %60
  %73 = ashr i32 %71, 1
  %74 = add nsw i32 %73, 1023
  %75 = zext i32 %74 to i64
  %76 = shl nuw nsw i64 %75, 52
  %77 = bitcast i64 %76 to double
  %78 = fmul double %72, %77
  %79 = add nuw nsw i32 %12, 3996
  %80 = sub nsw i32 %79, %73
  %81 = zext i32 %80 to i64
  %82 = shl i64 %81, 52
  %83 = bitcast i64 %82 to double
  %84 = fmul double %78, %83
  %85 = icmp eq i64 %4, 9218868437227405312
  %86 = icmp eq i64 %6, 9218868437227405312
  %87 = or i1 %85, %86
  %88 = select i1 %87, double 0x7FF0000000000000, double %84
  ret double %88
}

; Function Attrs: mustprogress nofree nosync nounwind readnone willreturn
define dso_local float @cabsf(<2 x float> noundef %0) local_unnamed_addr #17 {
  %2 = extractelement <2 x float> %0, i64 0
  %3 = fpext float %2 to double
  %4 = extractelement <2 x float> %0, i64 1
  %5 = fpext float %4 to double
  %6 = bitcast double %3 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast double %5 to i64
  %9 = and i64 %8, 9223372036854775807
  %10 = icmp ult i64 %7, %9
  %11 = select i1 %10, double %5, double %3
  %12 = bitcast double %11 to i64
  %13 = lshr i64 %12, 52
  %14 = trunc i64 %13 to i32
  %15 = and i32 %14, 2047
  %16 = sub nsw i32 1123, %15
  %17 = ashr i32 %16, 1
  %18 = add nsw i32 %17, 1023
  %19 = zext i32 %18 to i64
  %20 = shl nuw nsw i64 %19, 52
  %21 = bitcast i64 %20 to double
  %22 = fmul double %3, %21
  %23 = add nsw i32 %15, %17
  %24 = sub nsw i32 2146, %23
  %25 = zext i32 %24 to i64
  %26 = shl i64 %25, 52
  %27 = bitcast i64 %26 to double
  %28 = fmul double %22, %27
  %29 = fmul double %5, %21
  %30 = fmul double %29, %27
  %31 = bitcast double %28 to i64
  %32 = and i64 %31, -134217728
  %33 = bitcast i64 %32 to double
  %34 = fmul double %33, %33
  %35 = fsub double %28, %33
  %36 = fmul double %35, %33
  %37 = fmul double %28, %35
  %38 = fadd double %36, %37
  %39 = bitcast double %30 to i64
  %40 = and i64 %39, -134217728
  %41 = bitcast i64 %40 to double
  %42 = fmul double %41, %41
  %43 = fsub double %30, %41
  %44 = fmul double %43, %41
  %45 = fmul double %30, %43
  %46 = fadd double %44, %45
  %47 = bitcast double %34 to i64
  %48 = and i64 %47, 9223372036854775807
  %49 = bitcast double %42 to i64
  %50 = and i64 %49, 9223372036854775807
  %51 = icmp ult i64 %48, %50
  %52 = select i1 %51, double %42, double %34
  %53 = select i1 %51, double %34, double %42
  %54 = fadd double %52, %53
  %55 = fsub double %52, %54
  %56 = fadd double %53, %55
  %57 = fadd double %38, %46
  %58 = fadd double %57, %56
  %59 = fadd double %54, %58
  %60 = tail call double @llvm.sqrt.f64(double %59) #20
  %61 = bitcast double %60 to i64
  %62 = and i64 %61, -134217728
  %63 = bitcast i64 %62 to double
  %64 = and i64 %61, 9223372036854775807
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %72, label %66

66:                                               ; preds = %1
  %67 = fmul double %63, %63
  %68 = fsub double %54, %67
  %69 = fadd double %58, %68
  %70 = fadd double %60, %63
  %71 = fdiv double %69, %70
  br label %72

72:                                               ; preds = %1, %66
  %73 = phi double [ %71, %66 ], [ 0.000000e+00, %1 ]
  %74 = add nsw i32 %15, -1123
  %75 = fadd double %73, %63
  %76 = ashr i32 %74, 1
  %77 = add nsw i32 %76, 1023
  %78 = zext i32 %77 to i64
  %79 = shl nuw nsw i64 %78, 52
  %80 = bitcast i64 %79 to double
  %81 = fmul double %75, %80
  %82 = add nuw nsw i32 %15, 3996
  %83 = sub nsw i32 %82, %76
  %84 = zext i32 %83 to i64
  %85 = shl i64 %84, 52
  %86 = bitcast i64 %85 to double
  %87 = fmul double %81, %86
  %88 = icmp eq i64 %7, 9218868437227405312
  %89 = icmp eq i64 %9, 9218868437227405312
  %90 = or i1 %88, %89
  %91 = fptrunc double %87 to float
  %92 = select i1 %90, float 0x7FF0000000000000, float %91
  ret float %92
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local double @carg(double noundef %0, double noundef %1) local_unnamed_addr #11 {
  %3 = bitcast double %1 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast i64 %4 to double
  %6 = bitcast double %0 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast i64 %7 to double
  %9 = and i64 %6, 9218868437227405312
  %10 = icmp ne i64 %9, 9218868437227405312
  %11 = and i64 %3, 9218868437227405312
  %12 = icmp ne i64 %11, 9218868437227405312
  %13 = and i1 %10, %12
  %14 = icmp eq i64 %11, 9218868437227405312
  %15 = uitofp i1 %14 to double
  %16 = xor i1 %10, true
  %17 = uitofp i1 %16 to double
  %18 = select i1 %13, double %8, double %17
  %19 = select i1 %13, double %5, double %15
  %20 = icmp eq i64 %4, 0
  %21 = select i1 %20, double 1.000000e+00, double %18
  %22 = bitcast double %19 to i64
  %23 = and i64 %22, 9223372036854775807
  %24 = bitcast double %21 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp ult i64 %23, %25
  %27 = select i1 %26, double %21, double %19
  %28 = bitcast double %27 to i64
  %29 = lshr i64 %28, 52
  %30 = trunc i64 %29 to i32
  %31 = and i32 %30, 2047
  %32 = sub nsw i32 1123, %31
  %33 = ashr i32 %32, 1
  %34 = add nsw i32 %33, 1023
  %35 = zext i32 %34 to i64
  %36 = shl nuw nsw i64 %35, 52
  %37 = bitcast i64 %36 to double
  %38 = fmul double %19, %37
  %39 = add nsw i32 %31, %33
  %40 = sub nsw i32 2146, %39
  %41 = zext i32 %40 to i64
  %42 = shl i64 %41, 52
  %43 = bitcast i64 %42 to double
  %44 = fmul double %38, %43
  %45 = fmul double %21, %37
  %46 = fmul double %45, %43
  %47 = icmp slt i64 %6, 0
  %48 = bitcast double %46 to i64
  %49 = and i64 %48, 9223372036854775807
  %50 = bitcast double %44 to i64
  %51 = and i64 %50, 9223372036854775807
  %52 = icmp ult i64 %49, %51
  %53 = select i1 %52, double %46, double %44
  %54 = select i1 %52, double %44, double %46
  %55 = fptrunc double %53 to float
  %56 = fptrunc double %54 to float
  %57 = fdiv float %55, %56
  %58 = fmul float %57, 3.200000e+01
  %59 = fadd float %58, 0x3FDF5C2900000000
  %60 = fptosi float %59 to i32
  %61 = sitofp i32 %60 to double
  %62 = fmul double %61, 3.125000e-02
  %63 = bitcast double %54 to i64
  %64 = and i64 %63, -134217728
  %65 = bitcast i64 %64 to double
  %66 = fmul double %62, %65
  %67 = fsub double %53, %66
  %68 = fsub double %54, %65
  %69 = fneg double %68
  %70 = fmul double %62, %69
  %71 = bitcast double %67 to i64
  %72 = and i64 %71, 9223372036854775807
  %73 = bitcast double %70 to i64
  %74 = and i64 %73, 9223372036854775807
  %75 = icmp ult i64 %72, %74
  %76 = select i1 %75, double %70, double %67
  %77 = select i1 %75, double %67, double %70
  %78 = fadd double %76, %77
  %79 = fsub double %76, %78
  %80 = fadd double %77, %79
  %81 = bitcast double %53 to i64
  %82 = and i64 %81, -134217728
  %83 = bitcast i64 %82 to double
  %84 = fmul double %62, %83
  %85 = fadd double %54, %84
  %86 = fsub double %54, %85
  %87 = fadd double %84, %86
  %88 = fsub double %53, %83
  %89 = fmul double %88, %62
  %90 = fadd double %89, %87
  %91 = fadd double %85, %90
  %92 = fdiv double 1.000000e+00, %91
  %93 = fadd double %78, %80
  %94 = fmul double %92, %93
  %95 = bitcast double %94 to i64
  %96 = and i64 %95, -134217728
  %97 = bitcast i64 %96 to double
  %98 = bitcast double %85 to i64
  %99 = and i64 %98, -134217728
  %100 = bitcast i64 %99 to double
  %101 = fmul double %100, %97
  %102 = fsub double %78, %101
  %103 = fadd double %80, %102
  %104 = fsub double %85, %100
  %105 = fadd double %90, %104
  %106 = fmul double %105, %97
  %107 = fsub double %103, %106
  %108 = fmul double %92, %107
  %109 = fadd double %108, %97
  %110 = fmul double %109, %109
  %111 = or i1 %47, %52
  %112 = select i1 %52, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %113 = select i1 %52, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %114 = select i1 %111, double %112, double 0.000000e+00
  %115 = select i1 %111, double %113, double -0.000000e+00
  %116 = fmul double %109, %110
  %117 = fmul double %110, 0x3FBC71C71C71C71C
  %118 = fadd double %117, 0xBFC2492492492492
  %119 = fmul double %110, %118
  %120 = fadd double %119, 2.000000e-01
  %121 = fmul double %110, %120
  %122 = fadd double %121, 0xBFD5555555555555
  %123 = fmul double %116, %122
  %124 = fadd double %108, %123
  %125 = xor i1 %47, %52
  %126 = sext i32 %60 to i64
  %127 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %126, i32 0
  %128 = load double, double* %127, align 16
  %129 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %126, i32 1
  %130 = load double, double* %129, align 8
  %131 = bitcast double %128 to i64
  %132 = and i64 %131, 9223372036854775807
  %133 = and i64 %95, 9223372036720558080
  %134 = icmp ult i64 %132, %133
  %135 = select i1 %134, double %97, double %128
  %136 = select i1 %134, double %128, double %97
  %137 = fadd double %135, %136
  %138 = fsub double %135, %137
  %139 = fadd double %136, %138
  %140 = fadd double %124, %130
  %141 = fadd double %140, %139
  %142 = bitcast double %137 to i64
  %143 = select i1 %125, i64 -9223372036854775808, i64 0
  %144 = xor i64 %143, %142
  %145 = bitcast i64 %144 to double
  %146 = bitcast double %141 to i64
  %147 = xor i64 %143, %146
  %148 = bitcast i64 %147 to double
  %149 = bitcast double %114 to i64
  %150 = and i64 %149, 9223372036854775807
  %151 = and i64 %142, 9223372036854775807
  %152 = icmp ult i64 %150, %151
  %153 = select i1 %152, double %145, double %114
  %154 = select i1 %152, double %114, double %145
  %155 = fadd double %153, %154
  %156 = fsub double %153, %155
  %157 = fadd double %154, %156
  %158 = fadd double %115, %148
  %159 = fadd double %157, %158
  %160 = fadd double %155, %159
  %161 = icmp ugt i64 %4, 9218868437227405312
  br i1 %161, label %169, label %162

162:                                              ; preds = %2
  %163 = icmp ugt i64 %7, 9218868437227405312
  br i1 %163, label %169, label %164

164:                                              ; preds = %162
  %165 = bitcast double %160 to i64
  %166 = and i64 %3, -9223372036854775808
  %167 = xor i64 %166, %165
  %168 = bitcast i64 %167 to double
  br label %169

169:                                              ; preds = %2, %162, %164
  %170 = phi double [ %168, %164 ], [ %1, %2 ], [ %0, %162 ]
  ret double %170
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone willreturn
define dso_local float @cargf(<2 x float> noundef %0) local_unnamed_addr #16 {
  %2 = extractelement <2 x float> %0, i64 1
  %3 = fpext float %2 to double
  %4 = extractelement <2 x float> %0, i64 0
  %5 = fpext float %4 to double
  %6 = bitcast double %3 to i64
  %7 = and i64 %6, 9223372036854775807
  %8 = bitcast i64 %7 to double
  %9 = bitcast double %5 to i64
  %10 = and i64 %9, 9223372036854775807
  %11 = bitcast i64 %10 to double
  %12 = and i64 %9, 9218868437227405312
  %13 = icmp ne i64 %12, 9218868437227405312
  %14 = and i64 %6, 9218868437227405312
  %15 = icmp ne i64 %14, 9218868437227405312
  %16 = and i1 %15, %13
  %17 = icmp eq i64 %14, 9218868437227405312
  %18 = uitofp i1 %17 to double
  %19 = xor i1 %13, true
  %20 = uitofp i1 %19 to double
  %21 = select i1 %16, double %11, double %20
  %22 = select i1 %16, double %8, double %18
  %23 = icmp eq i64 %7, 0
  %24 = select i1 %23, double 1.000000e+00, double %21
  %25 = bitcast double %22 to i64
  %26 = and i64 %25, 9223372036854775807
  %27 = bitcast double %24 to i64
  %28 = and i64 %27, 9223372036854775807
  %29 = icmp ult i64 %26, %28
  %30 = select i1 %29, double %24, double %22
  %31 = bitcast double %30 to i64
  %32 = lshr i64 %31, 52
  %33 = trunc i64 %32 to i32
  %34 = and i32 %33, 2047
  %35 = sub nsw i32 1123, %34
  %36 = ashr i32 %35, 1
  %37 = add nsw i32 %36, 1023
  %38 = zext i32 %37 to i64
  %39 = shl nuw nsw i64 %38, 52
  %40 = bitcast i64 %39 to double
  %41 = fmul double %22, %40
  %42 = add nsw i32 %34, %36
  %43 = sub nsw i32 2146, %42
  %44 = zext i32 %43 to i64
  %45 = shl i64 %44, 52
  %46 = bitcast i64 %45 to double
  %47 = fmul double %41, %46
  %48 = fmul double %24, %40
  %49 = fmul double %48, %46
  %50 = icmp slt i64 %9, 0
  %51 = bitcast double %49 to i64
  %52 = and i64 %51, 9223372036854775807
  %53 = bitcast double %47 to i64
  %54 = and i64 %53, 9223372036854775807
  %55 = icmp ult i64 %52, %54
  %56 = select i1 %55, double %49, double %47
  %57 = select i1 %55, double %47, double %49
  %58 = fptrunc double %56 to float
  %59 = fptrunc double %57 to float
  %60 = fdiv float %58, %59
  %61 = fmul float %60, 3.200000e+01
  %62 = fadd float %61, 0x3FDF5C2900000000
  %63 = fptosi float %62 to i32
  %64 = sitofp i32 %63 to double
  %65 = fmul double %64, 3.125000e-02
  %66 = bitcast double %57 to i64
  %67 = and i64 %66, -134217728
  %68 = bitcast i64 %67 to double
  %69 = fmul double %65, %68
  %70 = fsub double %56, %69
  %71 = fsub double %57, %68
  %72 = fneg double %71
  %73 = fmul double %65, %72
  %74 = bitcast double %70 to i64
  %75 = and i64 %74, 9223372036854775807
  %76 = bitcast double %73 to i64
  %77 = and i64 %76, 9223372036854775807
  %78 = icmp ult i64 %75, %77
  %79 = select i1 %78, double %73, double %70
  %80 = select i1 %78, double %70, double %73
  %81 = fadd double %79, %80
  %82 = fsub double %79, %81
  %83 = fadd double %80, %82
  %84 = bitcast double %56 to i64
  %85 = and i64 %84, -134217728
  %86 = bitcast i64 %85 to double
  %87 = fmul double %65, %86
  %88 = fadd double %57, %87
  %89 = fsub double %57, %88
  %90 = fadd double %87, %89
  %91 = fsub double %56, %86
  %92 = fmul double %91, %65
  %93 = fadd double %92, %90
  %94 = fadd double %88, %93
  %95 = fdiv double 1.000000e+00, %94
  %96 = fadd double %81, %83
  %97 = fmul double %95, %96
  %98 = bitcast double %97 to i64
  %99 = and i64 %98, -134217728
  %100 = bitcast i64 %99 to double
  %101 = bitcast double %88 to i64
  %102 = and i64 %101, -134217728
  %103 = bitcast i64 %102 to double
  %104 = fmul double %103, %100
  %105 = fsub double %81, %104
  %106 = fadd double %83, %105
  %107 = fsub double %88, %103
  %108 = fadd double %93, %107
  %109 = fmul double %108, %100
  %110 = fsub double %106, %109
  %111 = fmul double %95, %110
  %112 = fadd double %111, %100
  %113 = fmul double %112, %112
  %114 = or i1 %50, %55
  %115 = select i1 %55, double 0x3FF921FB54442D18, double 0x400921FB54442D18
  %116 = select i1 %55, double 0x3C91A62633145C07, double 0x3CA1A62633145C07
  %117 = select i1 %114, double %115, double 0.000000e+00
  %118 = select i1 %114, double %116, double -0.000000e+00
  %119 = fmul double %112, %113
  %120 = fmul double %113, 0x3FBC71C71C71C71C
  %121 = fadd double %120, 0xBFC2492492492492
  %122 = fmul double %113, %121
  %123 = fadd double %122, 2.000000e-01
  %124 = fmul double %113, %123
  %125 = fadd double %124, 0xBFD5555555555555
  %126 = fmul double %119, %125
  %127 = fadd double %111, %126
  %128 = xor i1 %50, %55
  %129 = sext i32 %63 to i64
  %130 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %129, i32 0
  %131 = load double, double* %130, align 16
  %132 = getelementptr [33 x %struct.pair], [33 x %struct.pair]* @arctangents, i64 0, i64 %129, i32 1
  %133 = load double, double* %132, align 8
  %134 = bitcast double %131 to i64
  %135 = and i64 %134, 9223372036854775807
  %136 = and i64 %98, 9223372036720558080
  %137 = icmp ult i64 %135, %136
  %138 = select i1 %137, double %100, double %131
  %139 = select i1 %137, double %131, double %100
  %140 = fadd double %138, %139
  %141 = fsub double %138, %140
  %142 = fadd double %139, %141
  %143 = fadd double %127, %133
  %144 = fadd double %143, %142
  %145 = bitcast double %140 to i64
  %146 = select i1 %128, i64 -9223372036854775808, i64 0
  %147 = xor i64 %146, %145
  %148 = bitcast i64 %147 to double
  %149 = bitcast double %144 to i64
  %150 = xor i64 %146, %149
  %151 = bitcast i64 %150 to double
  %152 = bitcast double %117 to i64
  %153 = and i64 %152, 9223372036854775807
  %154 = and i64 %145, 9223372036854775807
  %155 = icmp ult i64 %153, %154
  %156 = select i1 %155, double %148, double %117
  %157 = select i1 %155, double %117, double %148
  %158 = fadd double %156, %157
  %159 = fsub double %156, %158
  %160 = fadd double %157, %159
  %161 = fadd double %118, %151
  %162 = fadd double %160, %161
  %163 = fadd double %158, %162
  %164 = icmp ugt i64 %7, 9218868437227405312
  br i1 %164, label %172, label %165

165:                                              ; preds = %1
  %166 = icmp ugt i64 %10, 9218868437227405312
  br i1 %166, label %172, label %167

167:                                              ; preds = %165
  %168 = bitcast double %163 to i64
  %169 = and i64 %6, -9223372036854775808
  %170 = xor i64 %169, %168
  %171 = bitcast i64 %170 to double
  br label %172

172:                                              ; preds = %1, %165, %167
  %173 = phi double [ %171, %167 ], [ %3, %1 ], [ %5, %165 ]
  %174 = fptrunc double %173 to float
  ret float %174
}

declare dso_local void @__pegasus_allocated(i64 noundef, i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #10

declare dso_local i32 @fgetc(%struct.FILE* noundef) local_unnamed_addr #1

declare dso_local i32 @fprintf(%struct.FILE* noundef, i8* noundef, ...) local_unnamed_addr #1

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #10

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare i64 @llvm.ctpop.i64(i64) #18

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare i32 @llvm.abs.i32(i32, i1 immarg) #18

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare i64 @llvm.abs.i64(i64, i1 immarg) #18

attributes #0 = { noinline nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="none" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { argmemonly mustprogress nofree nounwind willreturn writeonly }
attributes #4 = { argmemonly mustprogress nofree nounwind willreturn }
attributes #5 = { mustprogress nofree nosync nounwind willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn writeonly "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nofree norecurse nosync nounwind readonly "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree norecurse nosync nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nofree nosync nounwind readnone willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #11 = { mustprogress nofree norecurse nosync nounwind readnone willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #12 = { mustprogress nofree norecurse nosync nounwind willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #13 = { mustprogress nofree norecurse nosync nounwind willreturn writeonly "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #14 = { nofree nosync nounwind readnone "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #15 = { nofree norecurse nosync nounwind readnone "frame-pointer"="none" "min-legal-vector-width"="0" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #16 = { mustprogress nofree norecurse nosync nounwind readnone willreturn "frame-pointer"="none" "min-legal-vector-width"="64" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #17 = { mustprogress nofree nosync nounwind readnone willreturn "frame-pointer"="none" "min-legal-vector-width"="64" "no-builtins" "no-jump-tables"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #18 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #19 = { nobuiltin nounwind "no-builtins" }
attributes #20 = { nounwind }
attributes #21 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 6, i32 30}
!2 = !{i64 0, i64 65}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = distinct !{!6, !4, !5}
!7 = distinct !{!7, !4, !5}
!8 = distinct !{!8, !4, !5}
!9 = distinct !{!9, !4, !5}
!10 = distinct !{!10, !4, !5}
!11 = distinct !{!11, !4, !5}
!12 = distinct !{!12, !4, !5}
!13 = distinct !{!13, !5}
!14 = distinct !{!14, !4, !5}
!15 = distinct !{!15, !4, !5}
!16 = !{i32 0, i32 33}
!17 = distinct !{!17, !4, !5}
!18 = distinct !{!18, !5}
!19 = distinct !{!19, !4, !5}
!20 = distinct !{!20, !4, !5}
!21 = distinct !{!21, !4, !5}
!22 = distinct !{!22, !4, !5}
!23 = distinct !{!23, !4, !5}
!24 = distinct !{!24, !4, !5}
!25 = distinct !{!25, !4, !5}
!26 = distinct !{!26, !4, !5}
!27 = distinct !{!27, !4, !5}
!28 = distinct !{!28, !4, !5}
!29 = distinct !{!29, !4, !5}
!30 = !{i64 11, i64 64}
!31 = distinct !{!31, !4, !5}
!32 = !{!33}
!33 = distinct !{!33, !34, !"grow: argument 0"}
!34 = distinct !{!34, !"grow"}
!35 = !{!36}
!36 = distinct !{!36, !37, !"grow: argument 0"}
!37 = distinct !{!37, !"grow"}
!38 = !{!39}
!39 = distinct !{!39, !40, !"grow: argument 0"}
!40 = distinct !{!40, !"grow"}
!41 = !{!42}
!42 = distinct !{!42, !43, !"grow: argument 0"}
!43 = distinct !{!43, !"grow"}
!44 = !{!45}
!45 = distinct !{!45, !46, !"factor: argument 0"}
!46 = distinct !{!46, !"factor"}
!47 = !{!48}
!48 = distinct !{!48, !49, !"factor: argument 0"}
!49 = distinct !{!49, !"factor"}
!50 = !{!51}
!51 = distinct !{!51, !52, !"factor: argument 0"}
!52 = distinct !{!52, !"factor"}
!53 = !{!54}
!54 = distinct !{!54, !55, !"factor: argument 0"}
!55 = distinct !{!55, !"factor"}
!56 = !{!57}
!57 = distinct !{!57, !58, !"factor: argument 0"}
!58 = distinct !{!58, !"factor"}
!59 = !{!60}
!60 = distinct !{!60, !61, !"factor: argument 0"}
!61 = distinct !{!61, !"factor"}
!62 = !{!63}
!63 = distinct !{!63, !64, !"factor: argument 0"}
!64 = distinct !{!64, !"factor"}
!65 = !{!66}
!66 = distinct !{!66, !67, !"grow: argument 0"}
!67 = distinct !{!67, !"grow"}
!68 = distinct !{!68, !4, !5}
!69 = !{!70}
!70 = distinct !{!70, !71, !"factor: argument 0"}
!71 = distinct !{!71, !"factor"}
!72 = !{!73}
!73 = distinct !{!73, !74, !"factor: argument 0"}
!74 = distinct !{!74, !"factor"}
!75 = !{!76, !78}
!76 = distinct !{!76, !77, !"quarter_turns: argument 0"}
!77 = distinct !{!77, !"quarter_turns"}
!78 = distinct !{!78, !79, !"reduce_angle: argument 0"}
!79 = distinct !{!79, !"reduce_angle"}
!80 = !{!81, !83}
!81 = distinct !{!81, !82, !"quarter_turns: argument 0"}
!82 = distinct !{!82, !"quarter_turns"}
!83 = distinct !{!83, !84, !"reduce_angle: argument 0"}
!84 = distinct !{!84, !"reduce_angle"}
!85 = !{!86, !88}
!86 = distinct !{!86, !87, !"quarter_turns: argument 0"}
!87 = distinct !{!87, !"quarter_turns"}
!88 = distinct !{!88, !89, !"reduce_angle: argument 0"}
!89 = distinct !{!89, !"reduce_angle"}
!90 = !{!91, !93}
!91 = distinct !{!91, !92, !"quarter_turns: argument 0"}
!92 = distinct !{!92, !"quarter_turns"}
!93 = distinct !{!93, !94, !"reduce_angle: argument 0"}
!94 = distinct !{!94, !"reduce_angle"}
!95 = !{!96}
!96 = distinct !{!96, !97, !"factor: argument 0"}
!97 = distinct !{!97, !"factor"}
!98 = !{!99}
!99 = distinct !{!99, !100, !"factor: argument 0"}
!100 = distinct !{!100, !"factor"}
!101 = !{!102}
!102 = distinct !{!102, !103, !"factor: argument 0"}
!103 = distinct !{!103, !"factor"}
!104 = !{!105}
!105 = distinct !{!105, !106, !"factor: argument 0"}
!106 = distinct !{!106, !"factor"}
!107 = !{!108}
!108 = distinct !{!108, !109, !"quarter_turns: argument 0"}
!109 = distinct !{!109, !"quarter_turns"}
!110 = !{!111}
!111 = distinct !{!111, !112, !"quarter_turns: argument 0"}
!112 = distinct !{!112, !"quarter_turns"}
!113 = !{!114}
!114 = distinct !{!114, !115, !"quarter_turns: argument 0"}
!115 = distinct !{!115, !"quarter_turns"}
!116 = !{!117}
!117 = distinct !{!117, !118, !"quarter_turns: argument 0"}
!118 = distinct !{!118, !"quarter_turns"}
!119 = !{!120}
!120 = distinct !{!120, !121, !"factor: argument 0"}
!121 = distinct !{!121, !"factor"}
!122 = !{!123}
!123 = distinct !{!123, !124, !"grow: argument 0"}
!124 = distinct !{!124, !"grow"}
!125 = !{!126}
!126 = distinct !{!126, !127, !"factor: argument 0"}
!127 = distinct !{!127, !"factor"}
!128 = !{!129}
!129 = distinct !{!129, !130, !"grow: argument 0"}
!130 = distinct !{!130, !"grow"}
!131 = !{!132}
!132 = distinct !{!132, !133, !"grow: argument 0"}
!133 = distinct !{!133, !"grow"}
!134 = !{!135}
!135 = distinct !{!135, !136, !"factor: argument 0"}
!136 = distinct !{!136, !"factor"}
!137 = !{!138}
!138 = distinct !{!138, !139, !"factor: argument 0"}
!139 = distinct !{!139, !"factor"}
!140 = !{!141}
!141 = distinct !{!141, !142, !"factor: argument 0"}
!142 = distinct !{!142, !"factor"}
!143 = !{!144}
!144 = distinct !{!144, !145, !"grow: argument 0"}
!145 = distinct !{!145, !"grow"}
