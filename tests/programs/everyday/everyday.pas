{$mode objfpc}
program everyday;
uses cthreads, classes, crt, sysutils;

var
  n: integer;
  log: TStringList;
  name: string;

procedure hanoi(n: integer; from, goal, via: char);
begin
  if n = 0 then exit;
  hanoi(n - 1, from, via, goal);
  writeln(from, ' -> ', goal);
  hanoi(n - 1, via, goal, from)
end;

function rest(unused: pointer): ptrint;
begin
  sleep(1);
  rest := 0
end;

begin
  readln(n);
  clrscr;
  name := GetTempFileName;
  log := TStringList.Create;
  log.SaveToFile(name);
  log.LoadFromFile(name);
  log.SaveToFile('copy');
  WaitForThreadTerminate(BeginThread(@rest), 0);
  hanoi(n, 'A', 'C', 'B');
  halt
end.
