"use strict";export const id=620,ids=[620],modules={48315:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{O:()=>Array2});var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21674);class Array2{constructor(...data){this.v=[],this.kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.
b.Array,this.primitive=!1;for(const d of data)this.add(d)}coerceString(){return(0,_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.m)(this.kind)}number(){return NaN}add(value){
this.v.push(value)}get(index){return this.v[index]}values(){return this.v}}}),5438:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>BooleanData});var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21674);class BooleanData{constructor(value){
this.value=value,this.kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.b.Boolean,this.primitive=!0}coerceString(){return this.value?"true":"false"}number(){
return this.value?1:0}}}),78596:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>Dictionary});
var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21674);class Dictionary{constructor(...pairs){this.keys=[],this.v=[],this.indexMap={},this.
kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.b.Dictionary,this.primitive=!1;for(const p of pairs)this.add(p.key,p.value)}coerceString(){return(0,_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.
m)(this.kind)}number(){return NaN}add(key,value){key.toLowerCase()in this.indexMap||(this.keys.push(key),this.v.push(value),this.indexMap[key.toLowerCase()]=this.
v.length-1)}get(key){const index=this.indexMap[key.toLowerCase()];if(index!==void 0)return this.v[index]}values(){return this.v}pairs(){const result=[];for(const key of this.
keys)result.push({key,value:this.v[this.indexMap[key.toLowerCase()]]});return result}}function isDictionary2(x){return x.kind===Kind.Dictionary}}),21674:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>Kind2,m:()=>kindStr});var Kind2;(function(Kind3){Kind3[Kind3.String=0]="String",Kind3[Kind3.Array=1]="Array",Kind3[Kind3.
Dictionary=2]="Dictionary",Kind3[Kind3.Boolean=3]="Boolean",Kind3[Kind3.Number=4]="Number",Kind3[Kind3.CaseSensitiveDictionary=5]="CaseSensitiveDictionary",Kind3[Kind3.
Null=6]="Null"})(Kind2||(Kind2={}));function kindStr(k){switch(k){case Kind2.Array:return"Array";case Kind2.Boolean:return"Boolean";case Kind2.Null:return"Null";case Kind2.
Number:return"Number";case Kind2.Dictionary:return"Object";case Kind2.String:return"String"}return"unknown"}}),45958:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O3:()=>_array_js__WEBPACK_IMPORTED_MODULE_0__.O,Q9:()=>_number_js__WEBPACK_IMPORTED_MODULE_5__.Q,Uv:()=>_null_js__WEBPACK_IMPORTED_MODULE_4__.
U,b8:()=>_expressiondata_js__WEBPACK_IMPORTED_MODULE_3__.b,bo:()=>_boolean_js__WEBPACK_IMPORTED_MODULE_1__.b,eD:()=>_reviver_js__WEBPACK_IMPORTED_MODULE_7__.e,uQ:()=>_string_js__WEBPACK_IMPORTED_MODULE_8__.
u});var _array_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48315),_boolean_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(5438),_dictionary_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
78596),_expressiondata_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(21674),_null_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(7749),_number_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
69881),_replacer_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(9442),_reviver_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(10379),_string_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
53637)}),7749:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>Null});var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21674);class Null{constructor(){this.kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.b.Null,this.primitive=!0}coerceString(){return""}number(){return 0}}}),
69881:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>NumberData});var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21674);class NumberData{constructor(value){this.value=value,this.kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.b.Number,this.primitive=!0}coerceString(){
return this.value===0?"0":(+this.value.toFixed(15)).toString()}number(){return this.value}}}),9442:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>replacer});var _array_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48315),_boolean_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5438),_dictionary_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78596),_null_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7749),_number_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
69881),_string_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(53637);function replacer(_key,value){if(value instanceof _null_js__WEBPACK_IMPORTED_MODULE_3__.
U)return null;if(value instanceof _boolean_js__WEBPACK_IMPORTED_MODULE_1__.b)return value.value;if(value instanceof _number_js__WEBPACK_IMPORTED_MODULE_4__.Q)return value.
number();if(value instanceof _string_js__WEBPACK_IMPORTED_MODULE_5__.u)return value.coerceString();if(value instanceof _array_js__WEBPACK_IMPORTED_MODULE_0__.O)
return value.values();if(value instanceof _dictionary_js__WEBPACK_IMPORTED_MODULE_2__.b){const pairs=value.pairs(),r={};for(const p of pairs)r[p.key]=p.value;return r}
return value}}),10379:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>reviver});
var _array_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48315),_boolean_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(5438),_dictionary_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
78596),_null_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(7749),_number_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(69881),_string_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
53637);function reviver(_key,val){return val===null?new _null_js__WEBPACK_IMPORTED_MODULE_3__.U:typeof val=="string"?new _string_js__WEBPACK_IMPORTED_MODULE_5__.
u(val):typeof val=="number"?new _number_js__WEBPACK_IMPORTED_MODULE_4__.Q(val):typeof val=="boolean"?new _boolean_js__WEBPACK_IMPORTED_MODULE_1__.b(val):Array.isArray(
val)?new _array_js__WEBPACK_IMPORTED_MODULE_0__.O(...val):typeof val=="object"?new _dictionary_js__WEBPACK_IMPORTED_MODULE_2__.b(...Object.keys(val).map(k=>({key:k,
value:val[k]}))):val}}),53637:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>StringData});
var _expressiondata_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21674);class StringData{constructor(value){this.value=value,this.kind=_expressiondata_js__WEBPACK_IMPORTED_MODULE_0__.
b.String,this.primitive=!0}coerceString(){return this.value}number(){return Number(this.value)}}}),70620:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{oi:()=>evaluator_Evaluator,JG:()=>lexer_Lexer,iX:()=>parser_Parser,p:()=>data});class Expr{}class Literal extends Expr{constructor(literal,token){
super(),this.literal=literal,this.token=token}accept(v){return v.visitLiteral(this)}}class Unary extends Expr{constructor(operator,expr){super(),this.operator=operator,
this.expr=expr}accept(v){return v.visitUnary(this)}}class FunctionCall extends Expr{constructor(functionName,args){super(),this.functionName=functionName,this.args=
args}accept(v){return v.visitFunctionCall(this)}}class Binary extends Expr{constructor(left,operator,right){super(),this.left=left,this.operator=operator,this.right=
right}accept(v){return v.visitBinary(this)}}class Logical extends Expr{constructor(operator,args){super(),this.operator=operator,this.args=args}accept(v){return v.
visitLogical(this)}}class Grouping extends Expr{constructor(group){super(),this.group=group}accept(v){return v.visitGrouping(this)}}class ContextAccess extends Expr{constructor(name){
super(),this.name=name}accept(v){return v.visitContextAccess(this)}}class IndexAccess extends Expr{constructor(expr,index){super(),this.expr=expr,this.index=index}accept(v){
return v.visitIndexAccess(this)}}class Star extends Expr{accept(){throw new Error("Method not implemented.")}}var dictionary=__webpack_require__(78596),data=__webpack_require__(
45958);class FilteredArray extends data.O3{}var lexer_TokenType;(function(TokenType2){TokenType2[TokenType2.UNKNOWN=0]="UNKNOWN",TokenType2[TokenType2.LEFT_PAREN=
1]="LEFT_PAREN",TokenType2[TokenType2.RIGHT_PAREN=2]="RIGHT_PAREN",TokenType2[TokenType2.LEFT_BRACKET=3]="LEFT_BRACKET",TokenType2[TokenType2.RIGHT_BRACKET=4]="\
RIGHT_BRACKET",TokenType2[TokenType2.COMMA=5]="COMMA",TokenType2[TokenType2.DOT=6]="DOT",TokenType2[TokenType2.BANG=7]="BANG",TokenType2[TokenType2.BANG_EQUAL=8]=
"BANG_EQUAL",TokenType2[TokenType2.EQUAL_EQUAL=9]="EQUAL_EQUAL",TokenType2[TokenType2.GREATER=10]="GREATER",TokenType2[TokenType2.GREATER_EQUAL=11]="GREATER_EQU\
AL",TokenType2[TokenType2.LESS=12]="LESS",TokenType2[TokenType2.LESS_EQUAL=13]="LESS_EQUAL",TokenType2[TokenType2.AND=14]="AND",TokenType2[TokenType2.OR=15]="OR",
TokenType2[TokenType2.STAR=16]="STAR",TokenType2[TokenType2.NUMBER=17]="NUMBER",TokenType2[TokenType2.STRING=18]="STRING",TokenType2[TokenType2.IDENTIFIER=19]="\
IDENTIFIER",TokenType2[TokenType2.TRUE=20]="TRUE",TokenType2[TokenType2.FALSE=21]="FALSE",TokenType2[TokenType2.NULL=22]="NULL",TokenType2[TokenType2.EOF=23]="E\
OF"})(lexer_TokenType||(lexer_TokenType={}));function tokenString(tok){switch(tok.type){case lexer_TokenType.EOF:return"EOF";case lexer_TokenType.NUMBER:return tok.
lexeme;case lexer_TokenType.STRING:return tok.value.toString();default:return tok.lexeme}}class lexer_Lexer{constructor(input){this.input=input,this.start=0,this.
offset=0,this.line=0,this.lastLineOffset=0,this.tokens=[]}lex(){if(this.input.length>MAX_EXPRESSION_LENGTH)throw new Error("ErrorExceededMaxLength");for(;!this.
atEnd();){this.start=this.offset;const c=this.next();switch(c){case"(":this.addToken(lexer_TokenType.LEFT_PAREN);break;case")":this.addToken(lexer_TokenType.RIGHT_PAREN);
break;case"[":this.addToken(lexer_TokenType.LEFT_BRACKET);break;case"]":this.addToken(lexer_TokenType.RIGHT_BRACKET);break;case",":this.addToken(lexer_TokenType.
COMMA);break;case".":this.previous()!=lexer_TokenType.IDENTIFIER&&this.previous()!=lexer_TokenType.RIGHT_BRACKET&&this.previous()!=lexer_TokenType.RIGHT_PAREN&&
this.previous()!=lexer_TokenType.STAR?this.consumeNumber():this.addToken(lexer_TokenType.DOT);break;case"-":case"+":this.consumeNumber();break;case"!":this.addToken(
this.match("=")?lexer_TokenType.BANG_EQUAL:lexer_TokenType.BANG);break;case"=":if(!this.match("=")){this.consumeIdentifier();break}this.addToken(lexer_TokenType.
EQUAL_EQUAL);break;case"<":this.addToken(this.match("=")?lexer_TokenType.LESS_EQUAL:lexer_TokenType.LESS);break;case">":this.addToken(this.match("=")?lexer_TokenType.
GREATER_EQUAL:lexer_TokenType.GREATER);break;case"&":if(!this.match("&")){this.consumeIdentifier();break}this.addToken(lexer_TokenType.AND);break;case"|":if(!this.
match("|")){this.consumeIdentifier();break}this.addToken(lexer_TokenType.OR);break;case"*":this.addToken(lexer_TokenType.STAR);break;case" ":case"\r":case"	":break;case`\

`:++this.line,this.lastLineOffset=this.offset;break;case"'":this.consumeString();break;default:!0===isDigit(c)?this.consumeNumber():this.consumeIdentifier()}}return this.
tokens.push({type:lexer_TokenType.EOF,lexeme:"",range:this.range()}),{tokens:this.tokens}}pos(){return{line:this.line,column:this.start-this.lastLineOffset}}endPos(){
return{line:this.line,column:this.offset-this.lastLineOffset}}range(){return{start:this.pos(),end:this.endPos()}}atEnd(){return this.offset>=this.input.length}peek(){
return this.atEnd()?"\0":this.input[this.offset]}peekNext(){return this.offset+1>=this.input.length?"\0":this.input[this.offset+1]}previous(){const l=this.tokens.
length;return l==0?lexer_TokenType.EOF:this.tokens[l-1].type}next(){return this.input[this.offset++]}match(expected){return this.atEnd()||this.input[this.offset]!==
expected?!1:(this.offset++,!0)}addToken(type,value){this.tokens.push({type,lexeme:this.input.substring(this.start,this.offset),range:this.range(),value})}consumeNumber(){
for(;!this.atEnd()&&(!isBoundary(this.peek())||this.peek()==".");)this.next();const lexeme=this.input.substring(this.start,this.offset),value=new data.uQ(lexeme).
number();if(isNaN(value))throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start+1} within expression: ${this.input}`);this.addToken(lexer_TokenType.
NUMBER,value)}consumeString(){for(;(this.peek()!=="'"||this.peekNext()==="'")&&!this.atEnd();)this.peek()===`
`&&this.line++,this.peek()==="'"&&this.peekNext()==="'"&&this.next(),this.next();if(this.atEnd())throw new Error(`Unexpected symbol: '${this.input.substring(this.
start)}'. Located at position ${this.start+1} within expression: ${this.input}`);this.next();let value=this.input.substring(this.start+1,this.offset-1);value=value.
replace("''","'"),this.addToken(lexer_TokenType.STRING,value)}consumeIdentifier(){for(;!this.atEnd()&&!isBoundary(this.peek());)this.next();let tokenType=lexer_TokenType.
IDENTIFIER,tokenValue;const lexeme=this.input.substring(this.start,this.offset);if(this.previous()!=lexer_TokenType.DOT)switch(lexeme){case"true":tokenType=lexer_TokenType.
TRUE;break;case"false":tokenType=lexer_TokenType.FALSE;break;case"null":tokenType=lexer_TokenType.NULL;break;case"NaN":tokenType=lexer_TokenType.NUMBER,tokenValue=
NaN;break;case"Infinity":tokenType=lexer_TokenType.NUMBER,tokenValue=1/0;break}if(!isLegalIdentifier(lexeme))throw new Error(`Unexpected symbol: '${lexeme}'. Lo\
cated at position ${this.start+1} within expression: ${this.input}`);this.addToken(tokenType,tokenValue)}}function isDigit(c){return c>="0"&&c<="9"}function isBoundary(c){
switch(c){case"(":case"[":case")":case"]":case",":case".":case"!":case">":case"<":case"=":case"&":case"|":return!0}return/\s/.test(c)}function isLegalIdentifier(str){
if(str=="")return!1;const first=str[0];if(first>="a"&&first<="z"||first>="A"&&first<="Z"||first=="_"){for(const c of str.substring(1).split(""))if(!(c>="a"&&c<=
"z"||c>="A"&&c<="Z"||c>="0"&&c<="9"||c=="_"||c=="-"))return!1;return!0}return!1}const MAX_PARSER_DEPTH=50,MAX_EXPRESSION_LENGTH=21e3;var ErrorType;(function(ErrorType2){
ErrorType2[ErrorType2.ErrorUnexpectedSymbol=0]="ErrorUnexpectedSymbol",ErrorType2[ErrorType2.ErrorUnrecognizedNamedValue=1]="ErrorUnrecognizedNamedValue",ErrorType2[ErrorType2.
ErrorUnexpectedEndOfExpression=2]="ErrorUnexpectedEndOfExpression",ErrorType2[ErrorType2.ErrorExceededMaxDepth=3]="ErrorExceededMaxDepth",ErrorType2[ErrorType2.
ErrorExceededMaxLength=4]="ErrorExceededMaxLength",ErrorType2[ErrorType2.ErrorTooFewParameters=5]="ErrorTooFewParameters",ErrorType2[ErrorType2.ErrorTooManyParameters=
6]="ErrorTooManyParameters",ErrorType2[ErrorType2.ErrorEvenParameters=7]="ErrorEvenParameters",ErrorType2[ErrorType2.ErrorUnrecognizedContext=8]="ErrorUnrecogni\
zedContext",ErrorType2[ErrorType2.ErrorUnrecognizedFunction=9]="ErrorUnrecognizedFunction"})(ErrorType||(ErrorType={}));class ExpressionError extends Error{constructor(typ,tok){
super(`${errorDescription(typ)}: '${tokenString(tok)}'`),this.typ=typ,this.tok=tok,this.pos=this.tok.range.start}}function errorDescription(typ){switch(typ){case ErrorType.
ErrorUnexpectedEndOfExpression:return"Unexpected end of expression";case ErrorType.ErrorUnexpectedSymbol:return"Unexpected symbol";case ErrorType.ErrorUnrecognizedNamedValue:
return"Unrecognized named-value";case ErrorType.ErrorExceededMaxDepth:return`Exceeded max expression depth ${MAX_PARSER_DEPTH}`;case ErrorType.ErrorExceededMaxLength:
return`Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;case ErrorType.ErrorTooFewParameters:return"Too few parameters supplied";case ErrorType.ErrorTooManyParameters:
return"Too many parameters supplied";case ErrorType.ErrorEvenParameters:return"Even number of parameters supplied, requires an odd number of parameters";case ErrorType.
ErrorUnrecognizedContext:return"Unrecognized named-value";case ErrorType.ErrorUnrecognizedFunction:return"Unrecognized function";default:return"Unknown error"}}
class ExpressionEvaluationError extends Error{}const caseFunc={name:"case",description:"`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates i\
n order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the defaul\
t value.",minArgs:3,maxArgs:Number.MAX_SAFE_INTEGER,call:(...args)=>{for(let i=0;i<args.length-1;i+=2){const predicate=args[i];if(predicate.kind!==data.b8.Boolean)
throw new Error("case predicate must evaluate to a boolean value");if(predicate.value)return args[i+1]}return args[args.length-1]}};var dist_result=__webpack_require__(
96856);const contains={name:"contains",description:"`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this functi\
on returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This\
 function is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...args)=>{const left=args[0],right=args[1];if(left.primitive){const ls=left.
coerceString();if(right.primitive){const rs=right.coerceString();return new data.bo(ls.toLowerCase().includes(rs.toLowerCase()))}}else if(left.kind===data.b8.Array){
const la=left;if(la.values().length===0)return new data.bo(!1);for(const v of la.values())if((0,dist_result.aI)(right,v))return new data.bo(!0)}return new data.
bo(!1)}},endswith={name:"endsWith",description:"`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function\
 is not case sensitive. Casts values to a string.",minArgs:2,maxArgs:2,call:(...args)=>{const left=args[0];if(!left.primitive)return new data.bo(!1);const right=args[1];
if(!right.primitive)return new data.bo(!1);const ls=(0,dist_result.LM)(left.coerceString()),rs=(0,dist_result.LM)(right.coerceString());return new data.bo(ls.endsWith(
rs))}},format={name:"format",description:"`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variabl\
e `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `st\
ring`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",minArgs:1,maxArgs:255,call:(...args)=>{
const fs=args[0].coerceString(),result=[];let index=0;for(;index<fs.length;){const lbrace=fs.indexOf("{",index),rbrace=fs.indexOf("}",index);if(lbrace>=0&&(rbrace<
0||rbrace>lbrace)){if(safeCharAt(fs,lbrace+1)==="{"){result.push(fs.substr(index,lbrace-index+1)),index=lbrace+2;continue}if(rbrace>lbrace+1){const argIndex=readArgIndex(
fs,lbrace+1);if(argIndex.success){if(1+argIndex.result>args.length-1)throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
lbrace>index&&result.push(fs.substr(index,lbrace-index)),result.push(`${args[1+argIndex.result].coerceString()}`),index=rbrace+1;continue}}throw new Error(`The \
following format string is invalid: ${fs}`)}else if(rbrace>=0)if(safeCharAt(fs,rbrace+1)==="}")result.push(fs.substr(index,rbrace-index+1)),index=rbrace+2;else throw new Error(
`The following format string is invalid: ${fs}`);else{result.push(fs.substr(index));break}}return new data.uQ(result.join(""))}};function safeCharAt(string,index){
return string.length>index?string[index]:"\0"}function readArgIndex(string,startIndex){let length=0;for(;;){const nextChar=safeCharAt(string,startIndex+length);
if(nextChar>="0"&&nextChar<="9")length++;else break}if(length<1)return{success:!1};const endIndex=startIndex+length-1,result=parseInt(string.substr(startIndex,length));
return{success:!isNaN(result),result,endIndex}}var reviver=__webpack_require__(10379);const fromjson={name:"fromJson",description:"`fromJSON(value)`\n\nReturns a \
JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables fro\
m a string.",minArgs:1,maxArgs:1,call:(...args)=>{const is=args[0].coerceString();if(is.trim()==="")throw new Error("empty input");try{return JSON.parse(is,reviver.
e)}catch(e){throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson",{cause:e})}}},join={name:"join",description:"`join( array, optiona\
lSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it i\
s inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",minArgs:1,maxArgs:2,call:(...args)=>{if(args[0].
primitive)return new data.uQ(args[0].coerceString());if(args[0].kind===data.b8.Array){let separator=",";return args.length>1&&args[1].primitive&&(separator=args[1].
coerceString()),new data.uQ(args[0].values().map(item=>item.coerceString()).join(separator))}return new data.uQ("")}},startswith={name:"startsWith",description:"\
`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a \
string.",minArgs:2,maxArgs:2,call:(...args)=>{const left=args[0];if(!left.primitive)return new data.bo(!1);const right=args[1];if(!right.primitive)return new data.
bo(!1);const ls=(0,dist_result.LM)(left.coerceString()),rs=(0,dist_result.LM)(right.coerceString());return new data.bo(ls.startsWith(rs))}};var replacer=__webpack_require__(
9442);const funcs_wellKnownFunctions={case:caseFunc,contains,endswith,format,fromjson,join,startswith,tojson:{name:"toJson",description:"`toJSON(value)`\n\nReturn\
s a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",minArgs:1,maxArgs:1,call:(...args)=>new data.
uQ(JSON.stringify(args[0],replacer.$,"  "))}};function validateFunction(context,identifier,argCount){const name=identifier.lexeme.toLowerCase();let f;if(f=funcs_wellKnownFunctions[name],
!f&&(f=context.extensionFunctions.get(name),!f)){if(!context.allowUnknownKeywords)throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction,identifier);return}
if(argCount<f.minArgs)throw new ExpressionError(ErrorType.ErrorTooFewParameters,identifier);if(argCount>f.maxArgs)throw new ExpressionError(ErrorType.ErrorTooManyParameters,
identifier);if(name==="case"&&argCount%2===0)throw new ExpressionError(ErrorType.ErrorEvenParameters,identifier)}class idxHelper{constructor(star,idx){if(this.star=
star,!!idx&&!star){idx.primitive&&(this.str=idx.coerceString());let f=idx.number();!isNaN(f)&&isFinite(f)&&f>=0&&(f=Math.floor(f),this.int=f)}}}class evaluator_Evaluator{constructor(n,context,functions){
this.n=n,this.context=context,this.functions=functions}evaluate(){return this.eval(this.n)}eval(n){return n.accept(this)}visitLiteral(literal){return literal.literal}visitUnary(unary){
const r=this.eval(unary.expr);if(unary.operator.type===lexer_TokenType.BANG)return new data.bo((0,dist_result.me)(r));throw new Error(`unknown unary operator: ${unary.
operator.lexeme}`)}visitBinary(binary){const left=this.eval(binary.left),right=this.eval(binary.right);switch(binary.operator.type){case lexer_TokenType.EQUAL_EQUAL:
return new data.bo((0,dist_result.aI)(left,right));case lexer_TokenType.BANG_EQUAL:return new data.bo(!(0,dist_result.aI)(left,right));case lexer_TokenType.GREATER:
return new data.bo((0,dist_result.MM)(left,right));case lexer_TokenType.GREATER_EQUAL:return new data.bo((0,dist_result.aI)(left,right)||(0,dist_result.MM)(left,
right));case lexer_TokenType.LESS:return new data.bo((0,dist_result.Xe)(left,right));case lexer_TokenType.LESS_EQUAL:return new data.bo((0,dist_result.aI)(left,
right)||(0,dist_result.Xe)(left,right))}throw new Error(`unknown binary operator: ${binary.operator.lexeme}`)}visitLogical(logical){let result;for(const arg of logical.
args)if(result=this.eval(arg),logical.operator.type===lexer_TokenType.AND&&(0,dist_result.me)(result)||logical.operator.type===lexer_TokenType.OR&&(0,dist_result.
vN)(result))break;return result}visitGrouping(grouping){return this.eval(grouping.group)}visitContextAccess(contextAccess){return this.context.get(contextAccess.
name.lexeme)}visitIndexAccess(ia){let idx;if(ia.index instanceof Star)idx=new idxHelper(!0,void 0);else{let idxResult;try{idxResult=this.eval(ia.index)}catch(e){
throw new Error(`could not evaluate index for index access: ${e.message}`,{cause:e})}idx=new idxHelper(!1,idxResult)}const objResult=this.eval(ia.expr);let result;
switch(objResult.kind){case data.b8.Array:{const tobjResult=objResult;tobjResult instanceof FilteredArray?result=filteredArrayAccess(tobjResult,idx):result=arrayAccess(
tobjResult,idx);break}case data.b8.Dictionary:{result=objectAccess(objResult,idx);break}default:idx.star?result=new FilteredArray:result=new data.Uv}return result}visitFunctionCall(functionCall){
const args=functionCall.args.map(arg=>this.eval(arg)),functionName=functionCall.functionName.lexeme.toLowerCase();return(this.functions?.get(functionName)||funcs_wellKnownFunctions[functionName]).
call(...args)}}function filteredArrayAccess(fa,idx){const result=new FilteredArray;for(const item of fa.values())switch(item.kind){case data.b8.Dictionary:{const ti=item;
if(idx.star)for(const v of ti.values())result.add(v);else if(idx.str!==void 0){const v=ti.get(idx.str);v!==void 0&&result.add(v)}break}case data.b8.Array:{const ti=item;
if(idx.star)for(const v of ti.values())result.add(v);else idx.int!==void 0&&idx.int<ti.values().length&&result.add(ti.get(idx.int));break}}return result}function arrayAccess(a,idx){
if(idx.star){const fa=new FilteredArray;for(const item of a.values())fa.add(item);return fa}return idx.int!==void 0&&idx.int<a.values().length?a.get(idx.int):new data.
Uv}function objectAccess(obj,idx){if(idx.star)return new FilteredArray(...obj.values());if(idx.str!==void 0){const r=obj.get(idx.str);if(r!==void 0)return r}return new data.
Uv}class parser_Parser{constructor(tokens,extensionContexts,extensionFunctions){this.tokens=tokens,this.offset=0,this.depth=0,this.extContexts=new Map,this.extFuncs=
new Map;for(const contextName of extensionContexts)this.extContexts.set(contextName.toLowerCase(),!0);for(const{name,func}of extensionFunctions.map(x=>({name:x.
name,func:x})))this.extFuncs.set(name.toLowerCase(),func);this.context={allowUnknownKeywords:!1,extensionContexts:this.extContexts,extensionFunctions:this.extFuncs}}parse(){
let result;if(this.atEnd())return result;if(result=this.expression(),!this.atEnd())throw this.buildError(ErrorType.ErrorUnexpectedSymbol,this.peek());return result}expression(){
this.incrDepth();try{return this.logicalOr()}finally{this.decrDepth()}}logicalOr(){let expr=this.logicalAnd();if(this.check(lexer_TokenType.OR)){this.incrDepth();
try{const logical=new Logical(this.peek(),[expr]);for(expr=logical;this.match(lexer_TokenType.OR);){const right=this.logicalAnd();logical.args.push(right)}}finally{
this.decrDepth()}}return expr}logicalAnd(){let expr=this.equality();if(this.check(lexer_TokenType.AND)){this.incrDepth();try{const logical=new Logical(this.peek(),
[expr]);for(expr=logical;this.match(lexer_TokenType.AND);){const right=this.equality();logical.args.push(right)}}finally{this.decrDepth()}}return expr}equality(){
let expr=this.comparison();for(;this.match(lexer_TokenType.BANG_EQUAL,lexer_TokenType.EQUAL_EQUAL);){const operator=this.previous(),right=this.comparison();expr=
new Binary(expr,operator,right)}return expr}comparison(){let expr=this.unary();for(;this.match(lexer_TokenType.GREATER,lexer_TokenType.GREATER_EQUAL,lexer_TokenType.
LESS,lexer_TokenType.LESS_EQUAL);){const operator=this.previous(),right=this.unary();expr=new Binary(expr,operator,right)}return expr}unary(){if(this.match(lexer_TokenType.
BANG)){this.incrDepth();const operator=this.previous(),unary=this.unary();try{return new Unary(operator,unary)}finally{this.decrDepth()}}return this.index()}index(){
let expr=this.call(),depthIncreased=0;if(expr instanceof Grouping||expr instanceof FunctionCall||expr instanceof ContextAccess){let cont=!0;for(;cont;)switch(!0){case this.
match(lexer_TokenType.LEFT_BRACKET):{let indexExpr;this.match(lexer_TokenType.STAR)?indexExpr=new Star:indexExpr=this.expression(),this.consume(lexer_TokenType.
RIGHT_BRACKET,ErrorType.ErrorUnexpectedSymbol),this.incrDepth(),depthIncreased++,expr=new IndexAccess(expr,indexExpr);break}case this.match(lexer_TokenType.DOT):
if(this.incrDepth(),depthIncreased++,this.match(lexer_TokenType.IDENTIFIER)){const property=this.previous();expr=new IndexAccess(expr,new Literal(new data.uQ(property.
lexeme),property))}else if(this.match(lexer_TokenType.STAR))expr=new IndexAccess(expr,new Star);else throw this.buildError(ErrorType.ErrorUnexpectedSymbol,this.
peek());break;default:cont=!1}}for(let i=0;i<depthIncreased;i++)this.decrDepth();return expr}call(){if(!this.check(lexer_TokenType.IDENTIFIER))return this.primary();
const identifier=this.next();if(!this.match(lexer_TokenType.LEFT_PAREN)){if(!this.extContexts.has(identifier.lexeme.toLowerCase()))throw this.buildError(ErrorType.
ErrorUnrecognizedContext,identifier);return new ContextAccess(identifier)}const args=[];for(;!this.match(lexer_TokenType.RIGHT_PAREN);){const aexp=this.expression();
args.push(aexp),this.check(lexer_TokenType.RIGHT_PAREN)||this.consume(lexer_TokenType.COMMA,ErrorType.ErrorUnexpectedSymbol)}return validateFunction(this.context,
identifier,args.length),new FunctionCall(identifier,args)}primary(){switch(!0){case this.match(lexer_TokenType.FALSE):return new Literal(new data.bo(!1),this.previous());case this.
match(lexer_TokenType.TRUE):return new Literal(new data.bo(!0),this.previous());case this.match(lexer_TokenType.NULL):return new Literal(new data.Uv,this.previous());case this.
match(lexer_TokenType.NUMBER):return new Literal(new data.Q9(this.previous().value),this.previous());case this.match(lexer_TokenType.STRING):return new Literal(
new data.uQ(this.previous().value),this.previous());case this.match(lexer_TokenType.LEFT_PAREN):{const expr=this.expression();if(this.atEnd())throw this.buildError(
ErrorType.ErrorUnexpectedEndOfExpression,this.previous());return this.consume(lexer_TokenType.RIGHT_PAREN,ErrorType.ErrorUnexpectedSymbol),new Grouping(expr)}case this.
atEnd():throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression,this.previous())}throw this.buildError(ErrorType.ErrorUnexpectedSymbol,this.peek())}match(...tokenTypes){
for(const tokenType of tokenTypes)if(this.check(tokenType))return this.next(),!0;return!1}check(tokenType){return this.atEnd()?!1:this.peek().type==tokenType}atEnd(){
return this.peek().type==lexer_TokenType.EOF}next(){return this.atEnd()||this.offset++,this.previous()}peek(){return this.tokens[this.offset]}previous(){return this.
tokens[this.offset-1]}consume(tokenType,errorType){if(this.check(tokenType)){this.next();return}throw this.buildError(errorType,this.peek())}incrDepth(){if(this.
depth++,this.depth>MAX_PARSER_DEPTH)throw this.buildError(ErrorType.ErrorExceededMaxDepth,this.peek())}decrDepth(){this.depth--}buildError(errType,token){return new ExpressionError(
errType,token)}}function complete(input,context,extensionFunctions,functions,featureFlags){const lexResult=new Lexer(input).lex(),tokenInputVector=trimTokenVector(
lexResult.tokens);let tokenIdx=tokenInputVector.length-2;if(tokenIdx>=0)switch(tokenInputVector[tokenIdx].type){case TokenType.IDENTIFIER:tokenIdx--;break;case TokenType.
STRING:return[]}if(tokenIdx<0){const result2=contextKeys(context);return result2.push(...functionItems(extensionFunctions,featureFlags)),result2}const pathTokenVector=tokenInputVector.
slice(0,tokenIdx);pathTokenVector.push(tokenInputVector[tokenInputVector.length-1]);const expr=new Parser(pathTokenVector,context.pairs().map(x=>x.key),extensionFunctions).
parse(),result=new Evaluator(expr,context,functions).evaluate();return contextKeys(result)}function functionItems(extensionFunctions,featureFlags){const result=[],
flags=featureFlags??new FeatureFlags;for(const fdef of[...Object.values(wellKnownFunctions),...extensionFunctions])fdef.name==="case"&&!flags.isEnabled("allowCa\
seFunction")||result.push({label:fdef.name,description:fdef.description,function:!0});return result.sort((a,b)=>a.label.localeCompare(b.label)),result}function contextKeys(context){
return isDictionary(context)?context.pairs().map(x=>completionItemFromContext(x)).sort((a,b)=>a.label.localeCompare(b.label)):[]}function completionItemFromContext(pair){
const context=pair.key.toString(),parenIndex=context.indexOf("("),isFunc=parenIndex>=0&&context.indexOf(")")>=0;return{label:isFunc?context.substring(0,parenIndex):
context,description:pair.description,function:isFunc}}function trimTokenVector(tokenVector){let tokenIdx=tokenVector.length,openParen=0;for(;tokenIdx>0;){switch(tokenVector[tokenIdx-
1].type){case TokenType.LEFT_PAREN:if(openParen==0)break;openParen--,tokenIdx--;continue;case TokenType.RIGHT_PAREN:openParen++,tokenIdx--;continue;case TokenType.
IDENTIFIER:case TokenType.DOT:case TokenType.EOF:case TokenType.LEFT_BRACKET:case TokenType.RIGHT_BRACKET:case TokenType.STRING:tokenIdx--;continue}break}return tokenVector.
slice(tokenIdx)}var expressiondata=__webpack_require__(21674);function isDescriptionDictionary(x){return x.kind===Kind.Dictionary&&x instanceof DescriptionDictionary}
class DescriptionDictionary extends dictionary.b{constructor(...pairs){super(),this.descriptions=new Map,this.complete=!0;for(const p of pairs)this.add(p.key,p.
value,p.description)}add(key,value,description){this.get(key)===void 0&&(super.add(key,value),description&&this.descriptions.set(key,description))}pairs(){return super.
pairs().map(p=>({...p,description:this.descriptions.get(p.key)}))}getDescription(key){return this.descriptions.get(key)}}}),96856:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LM:()=>toUpperSpecial,MM:()=>greaterThan,Xe:()=>lessThan,aI:()=>equals,me:()=>falsy,vN:()=>truthy});var _data_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45958);function falsy(d){switch(d.kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Null:return!0;case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Boolean:
return!d.value;case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Number:{const dv=d.value;return dv===0||isNaN(dv)}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.String:return d.value.length===0}return!1}function truthy(d){return!falsy(d)}function coerceTypes(li,ri){let lv=li,rv=ri;if(li.kind===ri.kind)return[lv,rv];switch(li.
kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Number:if(ri.kind===_data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.String)return rv=new _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
Q9(ri.number()),[lv,rv];break;case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.String:if(ri.kind===_data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Number)return lv=
new _data_index_js__WEBPACK_IMPORTED_MODULE_0__.Q9(li.number()),[lv,rv];break;case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Null:case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.Boolean:return lv=new _data_index_js__WEBPACK_IMPORTED_MODULE_0__.Q9(li.number()),coerceTypes(lv,rv)}switch(ri.kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.Null:case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Boolean:return rv=new _data_index_js__WEBPACK_IMPORTED_MODULE_0__.Q9(ri.number()),coerceTypes(lv,rv)}
return[lv,rv]}function equals(lhs,rhs){const[lv,rv]=coerceTypes(lhs,rhs);if(lv.kind!=rv.kind)return!1;switch(lv.kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.Null:return!0;case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Number:{const ld=lv.value,rd=rv.value;return isNaN(ld)||isNaN(rd)?!1:ld==rd}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.String:{const ls=lv.value,rs=rv.value;return toUpperSpecial(ls)===toUpperSpecial(rs)}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Boolean:{const lb=lv.
value,rb=rv.value;return lb==rb}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Dictionary:case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Array:return lv===
rv}return!1}function greaterThan(lhs,rhs){const[lv,rv]=coerceTypes(lhs,rhs);if(lv.kind!=rv.kind)return!1;switch(lv.kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.Number:{const lf=lv.value,rf=rv.value;return isNaN(lf)||isNaN(rf)?!1:lf>rf}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.String:{let ls=lv.value,rs=rv.
value;return ls=toUpperSpecial(ls),rs=toUpperSpecial(rs),ls>rs}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Boolean:{const lb=lv.value,rb=rv.value;return lb&&
!rb}}return!1}function lessThan(lhs,rhs){const[lv,rv]=coerceTypes(lhs,rhs);if(lv.kind!=rv.kind)return!1;switch(lv.kind){case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.
b8.Number:{const lf=lv.value,rf=rv.value;return isNaN(lf)||isNaN(rf)?!1:lf<rf}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.String:{let ls=lv.value,rs=rv.
value;return ls=toUpperSpecial(ls),rs=toUpperSpecial(rs),ls<rs}case _data_index_js__WEBPACK_IMPORTED_MODULE_0__.b8.Boolean:{const lb=lv.value,rb=rv.value;return!lb&&
rb}}return!1}function toUpperSpecial(s){const sb=[];let i=0;const len=s.length;let found=s.indexOf("\u0131");for(;i<len;)if(i<found)sb.push(s.substring(i,found).
toUpperCase()),i=found;else if(i==found)sb.push(s.substring(i,i+1)),i+=1,found=s.indexOf("\u0131",i);else{sb.push(s.substring(i).toUpperCase());break}return sb.
join("")}})};
