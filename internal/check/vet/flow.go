package vet

import (
	"go/ast"
	"go/token"
	"slices"

	"golang.org/x/tools/go/cfg"
)

// flow knows what can run after what in one declaration, and works each answer out once.
type flow struct {
	declaration ast.Decl
	bodies      map[token.Pos]*ast.BlockStmt
	graphs      map[*ast.BlockStmt]*cfg.CFG
	blocks      map[token.Pos][]*cfg.Block
	// reached holds the blocks that can run after a place, by their index.
	reached map[token.Pos][]bool
}

func newFlow(declaration ast.Decl) *flow {
	return &flow{
		declaration: declaration,
		bodies:      map[token.Pos]*ast.BlockStmt{},
		graphs:      map[*ast.BlockStmt]*cfg.CFG{},
		blocks:      map[token.Pos][]*cfg.Block{},
		reached:     map[token.Pos][]bool{},
	}
}

func once[K comparable, V any](known map[K]V, key K, compute func() V) V {
	value, isKnown := known[key]
	if !isKnown {
		value = compute()
		known[key] = value
	}
	return value
}

func holds(node ast.Node, pos token.Pos) bool {
	return node != nil && node.Pos() <= pos && pos < node.End()
}

// reaches reports whether one function body can run from one place to the other.
func (f *flow) reaches(from, to token.Pos) bool {
	body := f.bodyAround(from)
	if body == nil || body != f.bodyAround(to) {
		return false
	}
	reached := once(f.reached, from, func() []bool { return f.follow(from) })
	return slices.ContainsFunc(f.blocksAround(to), func(block *cfg.Block) bool { return reached[block.Index] })
}

func (f *flow) follow(from token.Pos) []bool {
	reached := make([]bool, len(f.graphAround(from).Blocks))
	var visit func(block *cfg.Block)
	visit = func(block *cfg.Block) {
		reached[block.Index] = true
		for _, next := range block.Succs {
			// Going round a loop usually means another object.
			goesRound := isLoopHead(next) && next.Stmt != nil && next.Stmt.Pos() <= from
			if !goesRound && !reached[next.Index] {
				visit(next)
			}
		}
	}
	if starts := f.blocksAround(from); len(starts) > 0 {
		visit(starts[0])
	}
	return reached
}

func isLoopHead(block *cfg.Block) bool {
	return block.Kind == cfg.KindRangeBody || block.Kind == cfg.KindForBody
}

func (f *flow) graphAround(pos token.Pos) *cfg.CFG {
	body := f.bodyAround(pos)
	return once(f.graphs, body, func() *cfg.CFG { return cfg.New(body, func(*ast.CallExpr) bool { return true }) })
}

func (f *flow) blocksAround(pos token.Pos) []*cfg.Block {
	return once(f.blocks, pos, func() (found []*cfg.Block) {
		for _, block := range f.graphAround(pos).Blocks {
			if slices.ContainsFunc(block.Nodes, func(node ast.Node) bool { return holds(node, pos) }) {
				found = append(found, block)
			}
		}
		return found
	})
}

func (f *flow) bodyAround(pos token.Pos) *ast.BlockStmt {
	return once(f.bodies, pos, func() (body *ast.BlockStmt) {
		ast.Inspect(f.declaration, func(node ast.Node) bool {
			if !holds(node, pos) {
				return false
			}
			switch node := node.(type) {
			case *ast.FuncDecl:
				body = node.Body
			case *ast.FuncLit:
				body = node.Body
			}
			return true
		})
		return body
	})
}
