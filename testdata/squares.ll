; A program that runs without clang. In C:
;
;   int squares[100];
;   int kernel(int n) {
;     int sum = 0, i = 0;
;     do sum += squares[i] = i * i; while (++i < n);
;     return sum;
;   }
;   int main(void) {
;     int sum = kernel(100);
;     printf("sum %d, last %d\n", sum, squares[99]);
;   }

@squares = global [100 x i32] zeroinitializer, align 4
@format = private constant [17 x i8] c"sum %d, last %d\0A\00"

define i32 @kernel(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %square = mul nsw i32 %i, %i
  %cell = getelementptr inbounds i32, ptr @squares, i32 %i
  store i32 %square, ptr %cell, align 4
  %total = add nsw i32 %sum, %square
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done

done:
  ret i32 %total
}

define i32 @main() {
  %sum = call i32 @kernel(i32 100)
  %cell = getelementptr inbounds i32, ptr @squares, i32 99
  %last = load i32, ptr %cell, align 4
  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 %sum, i32 %last)
  ret i32 0
}

declare i32 @printf(ptr, ...)
