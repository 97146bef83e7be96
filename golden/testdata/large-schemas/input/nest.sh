# Declares Level1 to Level$1 from the template $2, in which NEXT is the level below.
{
	echo 'package v1'
	for i in $(seq "$1"); do
		printf '%b\n' "$2" | sed "s/THIS/Level$i/g; s/NEXT/Level$((i + 1))/g"
	done
	echo "type Level$(($1 + 1)) struct{}"
} >deep/v1/levels.go
