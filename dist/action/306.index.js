"use strict";export const id=306,ids=[306],modules={51306:((Jt,Zt,et)=>{et.d(Zt,{strFromU8:()=>Xn,unzipSync:()=>Yt});var St=et(73550),Ft=(0,St.createRequire)("/"),sn,Ot,Ct,Qt="\
;var __w=require('worker_threads');__w.parentPort.on('message',function(m){onmessage({data:m})}),postMessage=function(m,t){__w.parentPort.postMessage(m,t)},clos\
e=process.exit;self=global";try{sn=Ft("worker_threads"),Ot=sn.Worker,Ct=sn.isMarkedAsUntransferable}catch{}var Gt=null,U=Uint8Array,L=Uint16Array,gn=Int32Array,
an=new U([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,0]),fn=new U([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),
yn=new U([16,17,18,0,8,7,9,6,10,5,11,4,12,3,13,2,14,1,15]),it=function(n,t){for(var r=new L(31),e=0;e<31;++e)r[e]=t+=1<<n[e-1];for(var i=new gn(r[30]),e=1;e<30;++e)
for(var a=r[e];a<r[e+1];++a)i[a]=a-r[e]<<5|e;return{b:r,r:i}},sn=it(an,2),qn=sn.b,Dn=sn.r;qn[28]=258,Dn[258]=28;for(var at=it(fn,0),ft=at.b,Ln=at.r,mn=new L(32768),
O=0;O<32768;++O){var X=(O&43690)>>1|(O&21845)<<1;X=(X&52428)>>2|(X&13107)<<2,X=(X&61680)>>4|(X&3855)<<4,mn[O]=((X&65280)>>8|(X&255)<<8)>>1}for(var K=(function(n,t,r){
for(var e=n.length,i=0,a=new L(t);i<e;++i)n[i]&&++a[n[i]-1];var f=new L(t);for(i=1;i<t;++i)f[i]=f[i-1]+a[i-1]<<1;var o;if(r){o=new L(1<<t);var h=15-t;for(i=0;i<
e;++i)if(n[i])for(var u=i<<4|n[i],s=t-n[i],l=f[n[i]-1]++<<s,c=l|(1<<s)-1;l<=c;++l)o[mn[l]>>h]=u}else for(o=new L(e),i=0;i<e;++i)n[i]&&(o[i]=mn[f[n[i]-1]++]>>15-
n[i]);return o}),nn=new U(288),O=0;O<144;++O)nn[O]=8;for(var O=144;O<256;++O)nn[O]=9;for(var O=256;O<280;++O)nn[O]=7;for(var O=280;O<288;++O)nn[O]=8;for(var wn=new U(
32),O=0;O<32;++O)wn[O]=5;var st=null,lt=K(nn,9,1),ot=null,ut=K(wn,5,1),xn=function(n){for(var t=n[0],r=1;r<n.length;++r)n[r]>t&&(t=n[r]);return t},H=function(n,t,r){
var e=t/8|0;return(n[e]|n[e+1]<<8)>>(t&7)&r},Un=function(n,t){var r=t/8|0;return(n[r]|n[r+1]<<8|n[r+2]<<16)>>(t&7)},dn=function(n){return(n+7)/8|0},Q=function(n,t,r){
return(t==null||t<0)&&(t=0),(r==null||r>n.length)&&(r=n.length),new U(n.subarray(t,r))},Xt={UnexpectedEOF:0,InvalidBlockType:1,InvalidLengthLiteral:2,InvalidDistance:3,
StreamFinished:4,NoStreamHandler:5,InvalidHeader:6,NoCallback:7,InvalidUTF8:8,InvalidExtraField:9,InvalidDate:10,FilenameTooLong:11,StreamFinishing:12,InvalidZipData:13,
UnknownCompressionMethod:14,CommentTooLong:15},ht=["unexpected EOF","invalid block type","invalid length/literal","invalid distance","stream finished","no strea\
m handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in range 1980-2099","filename too long","stream finishing","invalid zip data","co\
mment too long"],d=function(n,t,r){var e=new Error(t||ht[n]);if(e.code=n,Error.captureStackTrace&&Error.captureStackTrace(e,d),!r)throw e;return e},In=function(n,t,r,e){
var i=n.length,a=e?e.length:0,f=i*8,o=!r,h=t.i,u=o||h!=2,s=t.f||0,l=t.p||0,c=t.b||0,A=t.l,m=t.d,_=t.m,z=t.n;if(!i||s&&!A)return o?new U(0):r.subarray(0,t.b||0);
o&&(r=new U(i*3));var p=function(bn){var An=r.length;if(bn>An){var En=new U(Math.max(An*2,bn));En.set(r),r=En}};do{if(!A){s=H(n,l,1);var w=H(n,l+1,3);if(l+=3,w)
if(w==1)A=lt,m=ut,_=9,z=5;else if(w==2){var I=H(n,l,31)+257,D=H(n,l+10,15)+4,g=I+H(n,l+5,31)+1;l+=14;for(var S=new U(g),y=new U(19),x=0;x<D;++x)y[yn[x]]=H(n,l+x*
3,7);l+=D*3;for(var G=xn(y),N=(1<<G)-1,C=K(y,G,1),x=0;x<g;){var M=C[H(n,l,N)];l+=M&15;var b=M>>4;if(b<16)S[x++]=b;else{var T=0,F=0;for(b==16?(F=3+H(n,l,3),l+=2,
T=S[x-1]):b==17?(F=3+H(n,l,7),l+=3):b==18&&(F=11+H(n,l,127),l+=7);F--;)S[x++]=T}}var E=S.subarray(0,I),P=S.subarray(I);_=xn(E),z=xn(P),A=K(E,_,1),m=K(P,z,1)}else
d(1);else{var b=dn(l)+4,k=n[b-4]|n[b-3]<<8,v=b+k;if(v>i){h&&d(0);break}u&&p(c+k),r.set(n.subarray(b,Math.min(v,b+r.length-c)),c),t.b=c+=k,t.p=l=v*8,t.f=s;continue}
if(l>f){h&&d(0);break}}u&&p(c+131072);for(var cn=(1<<_)-1,j=(1<<z)-1,Y=l;;Y=l){var T=A[Un(n,l)&cn],W=T>>4;if(l+=T&15,l>f){h&&d(0);break}if(T||d(2),W<256)r[c++]=
W;else if(W==256){Y=l,A=null;break}else{var $=W-254;if(W>264){var x=W-257,B=an[x];$=H(n,l,(1<<B)-1)+qn[x],l+=B}var J=m[Un(n,l)&j],vn=J>>4;J||d(3),l+=J&15;var P=ft[vn];
if(vn>3){var B=fn[vn];P+=Un(n,l)&(1<<B)-1,l+=B}if(l>f){h&&d(0);break}u&&p(c+131072);var pn=c+$;if(c<P){var Bn=a-P,Pn=Math.min(P,pn);for(Bn+c<0&&d(3);c<Pn;++c)r[c]=
e[Bn+c]}for(;c<pn;++c)r[c]=r[c-P]}}t.l=A,t.p=Y,t.b=c,t.f=s,A&&(s=1,t.m=_,t.d=m,t.n=z)}while(!s&&(u||c<r.length));return c!=r.length&&o?Q(r,0,c):r.subarray(0,c)},
V=function(n,t,r){r<<=t&7;var e=t/8|0;n[e]|=r,n[e+1]|=r>>8},ln=function(n,t,r){r<<=t&7;var e=t/8|0;n[e]|=r,n[e+1]|=r>>8,n[e+2]|=r>>16},Mn=function(n,t){for(var r=[],
e=0;e<n.length;++e)n[e]&&r.push({s:e,f:n[e]});var i=r.length,a=r.slice();if(i<=1){var f=i&&r[0].s,o=new U(f+1);return o[f]=1,{t:o,l:1}}r.sort(function(I,D){return I.
f-D.f}),r.push({s:-1,f:25001});var h=r[0],u=r[1],s=0,l=1,c=2;for(r[0]={s:-1,f:h.f+u.f,l:h,r:u};l!=i-1;)h=r[r[s].f<r[c].f?s++:c++],u=r[s!=l&&r[s].f<r[c].f?s++:c++],
r[l++]={s:-1,f:h.f+u.f,l:h,r:u};for(var A=a[0].s,e=1;e<i;++e)a[e].s>A&&(A=a[e].s);var m=new L(A+1),_=Tn(r[l-1],m,0);if(_>t){var e=0,z=0,p=_-t,w=1<<p;for(a.sort(
function(D,g){return m[g.s]-m[D.s]||D.f-g.f});e<i;++e){var b=a[e].s;if(m[b]>t)z+=w-(1<<_-m[b]),m[b]=t;else break}for(z>>=p;z>0;){var k=a[e].s;m[k]<t?z-=1<<t-m[k]++-
1:++e}for(;e>=0&&z;--e){var v=a[e].s;m[v]==t&&(--m[v],++z)}_=t}return{t:new U(m),l:_}},Tn=function(n,t,r){return n.s==-1?Math.max(Tn(n.l,t,r+1),Tn(n.r,t,r+1)):t[n.
s]=r},Nn=function(n){for(var t=n.length;t&&!n[--t];);for(var r=new L(++t),e=0,i=n[0],a=1,f=function(h){r[e++]=h},o=1;o<=t;++o)if(n[o]==i&&o!=t)++a;else{if(!i&&a>
2){for(;a>138;a-=138)f(32754);a>2&&(f(a>10?a-11<<5|28690:a-3<<5|12305),a=0)}else if(a>3){for(f(i),--a;a>6;a-=6)f(8304);a>2&&(f(a-3<<5|8208),a=0)}for(;a--;)f(i);
a=1,i=n[o]}return{c:r.subarray(0,e),n:t}},on=function(n,t){for(var r=0,e=0;e<t.length;++e)r+=n[e]*t[e];return r},Wn=function(n,t,r){var e=r.length,i=dn(t+2);n[i]=
e,n[i+1]=e>>8,n[i+2]=n[i]^255,n[i+3]=n[i+1]^255;for(var a=0;a<e;++a)n[i+a+4]=r[a];return(i+4+e)*8},$n=function(n,t,r,e,i,a,f,o,h,u,s){V(t,s++,r),++i[256];for(var l=Mn(
i,15),c=l.t,A=l.l,m=Mn(a,15),_=m.t,z=m.l,p=Nn(c),w=p.c,b=p.n,k=Nn(_),v=k.c,I=k.n,D=new L(19),g=0;g<w.length;++g)++D[w[g]&31];for(var g=0;g<v.length;++g)++D[v[g]&
31];for(var S=Mn(D,7),y=S.t,x=S.l,G=19;G>4&&!y[yn[G-1]];--G);var N=u+5<<3,C=on(i,nn)+on(a,wn)+f,M=on(i,c)+on(a,_)+f+14+3*G+on(D,y)+2*D[16]+3*D[17]+7*D[18];if(h>=
0&&N<=C&&N<=M)return Wn(t,s,n.subarray(h,h+u));var T,F,E,P;if(V(t,s,1+(M<C)),s+=2,M<C){T=K(c,A,0),F=c,E=K(_,z,0),P=_;var cn=K(y,x,0);V(t,s,b-257),V(t,s+5,I-1),V(
t,s+10,G-4),s+=14;for(var g=0;g<G;++g)V(t,s+3*g,y[yn[g]]);s+=3*G;for(var j=[w,v],Y=0;Y<2;++Y)for(var W=j[Y],g=0;g<W.length;++g){var $=W[g]&31;V(t,s,cn[$]),s+=y[$],
$>15&&(V(t,s,W[g]>>5&127),s+=W[g]>>12)}}else T=st,F=nn,E=ot,P=wn;for(var g=0;g<o;++g){var B=e[g];if(B>255){var $=B>>18&31;ln(t,s,T[$+257]),s+=F[$+257],$>7&&(V(t,
s,B>>23&31),s+=an[$]);var J=B&31;ln(t,s,E[J]),s+=P[J],J>3&&(ln(t,s,B>>5&8191),s+=fn[J])}else ln(t,s,T[B]),s+=F[B]}return ln(t,s,T[256]),s+F[256]},ct=new gn([65540,
131080,131088,131104,262176,1048704,1048832,2114560,2117632]),vt=new U(0),pt=function(n,t,r,e,i,a){var f=a.z==null?n.length:a.z,o=new U(e+f+5*(1+Math.ceil(f/7e3))+
i),h=o.subarray(e,o.length-i),u=a.l,s=(a.r||0)&7,l=a.w||0;if(t){s&&(h[0]=a.r>>3);for(var c=ct[t-1],A=c>>13,m=c&8191,_=(1<<r)-1,z=a.p||new L(32768),p=a.h||new L(
_+1),w=Math.ceil(r/3),b=2*w,k=function(rt){return(n[rt]^n[rt+1]<<w^n[rt+2]<<b)&_},v=new gn(25e3),I=new L(288),D=new L(32),g=0,S=0,y=a.i||0,x=0,G=l;y+2<f;++y){var N=k(
y),C=y&32767,M=p[N];if(z[C]=M,p[N]=C,l<=y){var T=f-y;if((g>7e3||x>24576)&&(T>423||!u)){s=$n(n,h,0,v,I,D,S,x,G,y-G,s),x=g=S=0,G=y;for(var F=0;F<286;++F)I[F]=0;for(var F=0;F<
30;++F)D[F]=0}var E=2,P=0,cn=m,j=C-M&32767;if(T>2&&N==k(y-j))for(var Y=Math.min(A,T)-1,W=Math.min(32767,y),$=Math.min(258,T);j<=W&&--cn&&C!=M;){if(n[y+E]==n[y+E-
j]){for(var B=0;B<$&&n[y+B]==n[y+B-j];++B);if(B>E){if(E=B,P=j,B>Y)break;for(var J=Math.min(j,B-2),vn=0,F=0;F<J;++F){var pn=y-j+F&32767,Bn=z[pn],Pn=pn-Bn&32767;Pn>
vn&&(vn=Pn,M=pn)}}}C=M,M=z[C],j+=C-M&32767}if(P){v[x++]=268435456|Dn[E]<<18|Ln[P];var bn=Dn[E]&31,An=Ln[P]&31;S+=an[bn]+fn[An],++I[257+bn],++D[An],l=y+E,++g}else
v[x++]=n[y],++I[n[y]]}}for(y=Math.max(y,l);y<f;++y)v[x++]=n[y],++I[n[y]];s=$n(n,h,u,v,I,D,S,x,G,y-G,s),u||(a.r=s&7|h[s/8|0]<<3,s-=7,a.h=p,a.p=z,a.i=y)}else{for(var En=Math.
max(f,l+u),y=l;y<En;y+=65535){var tt=y+65535;tt>=f&&(h[s/8|0]=u,tt=f),s=Wn(h,s+1,n.subarray(y,tt))}a.i=f}return Q(o,0,e+dn(s)+i)},gt=null,Zn=function(){var n=-1;
return{p:function(t){for(var r=n,e=0;e<t.length;++e)r=gt[r&255^t[e]]^r>>>8;n=r},d:function(){return~n}}},jn=function(){var n=1,t=0;return{p:function(r){for(var e=n,
i=t,a=r.length|0,f=0;f!=a;){for(var o=Math.min(f+2655,a);f<o;++f)i+=e+=r[f];e=(e&65535)+15*(e>>16),i=(i&65535)+15*(i>>16)}n=e,t=i},d:function(){return n%=65521,
t%=65521,(n&255)<<24|(n&65280)<<8|(t&255)<<8|t>>8}}},Sn=function(n,t,r,e,i){if(!i&&(i={l:1},t.dictionary)){var a=t.dictionary.subarray(-32768),f=new U(a.length+
n.length);f.set(a),f.set(n,a.length),n=f,i.w=a.length}return pt(n,t.level==null?6:t.level,t.mem==null?i.l?Math.ceil(Math.max(8,Math.min(13,Math.log(n.length)))*
1.5):20:12+t.mem,r,e,i)},kn=function(n,t){var r={};for(var e in n)r[e]=n[e];for(var e in t)r[e]=t[e];return r},Bt=function(n,t,r){for(var e=n(),i=n.toString(),a=i.
slice(i.indexOf("[")+1,i.lastIndexOf("]")).replace(/\s+/g,"").split(","),f=0;f<e.length;++f){var o=e[f],h=a[f];if(typeof o=="function"){t+=";"+h+"=";var u=o.toString();
if(o.prototype)if(u.indexOf("[native code]")!=-1){var s=u.indexOf(" ",8)+1;t+=u.slice(s,u.indexOf("(",s))}else{t+=u;for(var l in o.prototype)t+=";"+h+".prototyp\
e."+l+"="+o.prototype[l].toString()}else t+=u}else r[h]=o}return t},Fn=null,yt=function(n,t,r,e,i){if(!Fn[e]){for(var a="",f={},o=0;o<n.length;++o)a=Bt(n[o],a,f);
Fn[e]={c:a,e:f}}var h=kn({},Fn[e].e);return Gt(Fn[e].c+";$x$="+r.toString()+";onmessage=function(e){for(var k in e.data)self[k]=e.data[k];"+t+"}",e,h,i)},Hn=function(){
return[U,L,gn,an,fn,yn,qn,ft,lt,ut,mn,ht,K,xn,H,Un,dn,Q,d,In,_n,tn,Kn]},Rn=function(){return[U,L,gn,an,fn,yn,Dn,Ln,st,nn,ot,wn,mn,ct,vt,K,V,ln,Mn,Tn,Nn,on,Wn,$n,
dn,Q,pt,Sn,On,tn]},Pt=function(){return[mt,kt,Z,Zn,gt]},Et=function(){return[wt,dt]},qt=function(){return[_t,Z,jn]},Lt=function(){return[zt]},tn=function(n){return postMessage(
n,[n.buffer])},Kn=function(n){return n&&{out:n.size&&new U(n.size),dictionary:n.dictionary}},un=function(n,t,r,e,i,a){var f=yt(r,"onmessage=$x$",e,i,function(o,h){
f.terminate(),a(o,h)});return f.postMessage([n,t],t.consume?[n.buffer]:[]),function(){f.terminate()}},nr=function(n,t,r,e,i,a,f){var o=0,h=yt(n,"var s;onmessage\
=function(e){var m=e.data;Array.isArray(m)?m[0]?(s.push(m[0],m[1]),postMessage([m[0].length])):s.flush(m[1]):(s=$x$(m)).ondata=function(d,f){postMessage([d,f],[\
d.buffer])}}",e,i,function(u,s){t.ondata||d(5),u?(h.terminate(),t.ondata(u,null,null)):Array.isArray(s)?s.length==1?(t.queuedSize-=s[0],t.ondrain&&t.ondrain(s[0]),
o==3&&!t.queuedSize&&h.terminate()):(s[1]&&(o|=2),t.ondata(u,s[0],s[1])):f(s)});h.postMessage(r),t.queuedSize=0,t.push=function(u,s){t.ondata||d(5),o&&t.ondata(
d(4,0,1),null,null),t.queuedSize+=u.length,s&&(o|=1),h.postMessage([u,s],Object.prototype.toString.call(u.buffer)=="[object ArrayBuffer]"?[u.buffer]:[])},t.terminate=
function(){h.terminate()},a&&(t.flush=function(u){h.postMessage([0,u])})},R=function(n,t){return n[t]|n[t+1]<<8},q=function(n,t){return(n[t]|n[t+1]<<8|n[t+2]<<16|
n[t+3]<<24)>>>0},en=function(n,t){return q(n,t)+q(n,t+4)*4294967296},Z=function(n,t,r){for(;r;++t)n[t]=r,r>>>=8},rn=function(n,t,r){for(;r;++t)r-=n[t]=r%256,r/=
256},mt=function(n,t){var r=t.filename;if(n[0]=31,n[1]=139,n[2]=8,n[8]=t.level<2?4:t.level==9?2:0,n[9]=3,t.mtime!=0&&Z(n,4,Math.floor(new Date(t.mtime||Date.now())/
1e3)),r){n[3]=8;for(var e=0;e<=r.length;++e)n[e+10]=r.charCodeAt(e)}},wt=function(n){(n[0]!=31||n[1]!=139||n[2]!=8)&&d(6,"invalid gzip data");var t=n[3],r=10;t&
4&&(r+=(n[10]|n[11]<<8)+2);for(var e=(t>>3&1)+(t>>4&1);e>0;e-=!n[r++]);return r+(t&2)},dt=function(n){var t=n.length;return(n[t-4]|n[t-3]<<8|n[t-2]<<16|n[t-1]<<
24)>>>0},kt=function(n){return 10+(n.filename?n.filename.length+1:0)},_t=function(n,t){var r=t.level,e=r==0?0:r<6?1:r==9?3:2;if(n[0]=120,n[1]=e<<6|(t.dictionary&&
32),n[1]|=31-(n[0]<<8|n[1])%31,t.dictionary){var i=jn();i.p(t.dictionary),Z(n,2,i.d())}},zt=function(n,t){return((n[0]&15)!=8||n[0]>>4>7||(n[0]<<8|n[1])%31)&&d(
6,"invalid zlib data"),(n[1]>>5&1)==+!t&&d(6,"invalid zlib data: "+(n[1]&32?"need":"unexpected")+" dictionary"),(n[1]>>3&4)+2};function tr(n,t){return typeof n==
"function"&&(t=n,n={}),this.ondata=t,n}var rr=null,er=null;function Nt(n,t,r){return r||(r=t,t={}),typeof r!="function"&&d(7),un(n,t,[Rn],function(e){return tn(
On(e.data[0],e.data[1]))},0,r)}function On(n,t){return Sn(n,t||{},0,0)}var ir=null,ar=null;function bt(n,t,r){return r||(r=t,t={}),typeof r!="function"&&d(7),un(
n,t,[Hn],function(e){return tn(_n(e.data[0],Kn(e.data[1])))},1,r)}function _n(n,t){return In(n,{i:2},t&&t.out,t&&t.dictionary)}var fr=null,sr=null;function lr(n,t,r){
return r||(r=t,t={}),typeof r!="function"&&d(7),un(n,t,[Rn,Pt,function(){return[At]}],function(e){return tn(At(e.data[0],e.data[1]))},2,r)}function At(n,t){t||(t=
{});var r=Zn(),e=n.length;r.p(n);var i=Sn(n,t,kt(t),8),a=i.length;return mt(i,t),Z(i,a-8,r.d()),Z(i,a-4,e),i}var or=null,ur=null;function Wt(n,t,r){return r||(r=
t,t={}),typeof r!="function"&&d(7),un(n,t,[Hn,Et,function(){return[Vn]}],function(e){return tn(Vn(e.data[0],e.data[1]))},3,r)}function Vn(n,t){var r=wt(n),e=n.length-
r-8,i=dt(n);return(e<0||i>e*1032)&&d(6,"invalid gzip data"),In(n.subarray(r,-8),{i:2},t&&t.out||new U(i),t&&t.dictionary)}var hr=null,cr=null;function vr(n,t,r){
return r||(r=t,t={}),typeof r!="function"&&d(7),un(n,t,[Rn,qt,function(){return[Dt]}],function(e){return tn(Dt(e.data[0],e.data[1]))},4,r)}function Dt(n,t){t||(t=
{});var r=jn();r.p(n);var e=Sn(n,t,t.dictionary?6:2,4);return _t(e,t),Z(e,e.length-4,r.d()),e}var pr=null,gr=null;function $t(n,t,r){return r||(r=t,t={}),typeof r!=
"function"&&d(7),un(n,t,[Hn,Lt,function(){return[Yn]}],function(e){return tn(Yn(e.data[0],Kn(e.data[1])))},5,r)}function Yn(n,t){return In(n.subarray(zt(n,t&&t.
dictionary),-4),{i:2},t&&t.out,t&&t.dictionary)}var yr=null,mr=null;function wr(n,t,r){return r||(r=t,t={}),typeof r!="function"&&d(7),n[0]==31&&n[1]==139&&n[2]==
8?Wt(n,t,r):(n[0]&15)!=8||n[0]>>4>7||(n[0]<<8|n[1])%31?bt(n,t,r):$t(n,t,r)}function dr(n,t){return n[0]==31&&n[1]==139&&n[2]==8?Vn(n,t):(n[0]&15)!=8||n[0]>>4>7||
(n[0]<<8|n[1])%31?_n(n,t):Yn(n,t)}var Jn=function(n,t,r,e){for(var i in n){var a=n[i],f=t+i,o=e;Array.isArray(a)&&(o=kn(e,a[1]),a=a[0]),ArrayBuffer.isView(a)?r[f]=
[a,o]:(r[f+="/"]=[new U(0),o],Jn(a,f,r,e))}},xt=typeof TextEncoder<"u"&&new TextEncoder,Qn=typeof TextDecoder<"u"&&new TextDecoder,jt=0;try{Qn.decode(vt,{stream:!0}),
jt=1}catch{}var Ht=function(n){for(var t="",r=0;;){var e=n[r++],i=(e>127)+(e>223)+(e>239);if(r+i>n.length)return{s:t,r:Q(n,r-1)};i?i==3?(e=((e&15)<<18|(n[r++]&63)<<
12|(n[r++]&63)<<6|n[r++]&63)-65536,t+=String.fromCharCode(55296|e>>10,56320|e&1023)):i&1?t+=String.fromCharCode((e&31)<<6|n[r++]&63):t+=String.fromCharCode((e&15)<<
12|(n[r++]&63)<<6|n[r++]&63):t+=String.fromCharCode(e)}},kr=null,_r=null;function Cn(n,t){if(t){for(var r=new U(n.length),e=0;e<n.length;++e)r[e]=n.charCodeAt(e);
return r}if(xt)return xt.encode(n);for(var i=n.length,a=new U(n.length+(n.length>>1)),f=0,o=function(s){a[f++]=s},e=0;e<i;++e){if(f+5>a.length){var h=new U(f+8+
(i-e<<1));h.set(a),a=h}var u=n.charCodeAt(e);u<128||t?o(u):u<2048?(o(192|u>>6),o(128|u&63)):u>55295&&u<57344?(u=65536+((u&1023)<<10)|n.charCodeAt(++e)&1023,o(240|
u>>18),o(128|u>>12&63),o(128|u>>6&63),o(128|u&63)):(o(224|u>>12),o(128|u>>6&63),o(128|u&63))}return Q(a,0,f)}function Xn(n,t){if(t){for(var r="",e=0;e<n.length;e+=
16384)r+=String.fromCharCode.apply(null,n.subarray(e,e+16384));return r}else{if(Qn)return Qn.decode(n);var i=Ht(n),a=i.s,r=i.r;return r.length&&d(8),a}}var zr=function(n){
return n==1?3:n<6?2:n==9?1:0},Ut=function(n,t){return t+30+R(n,t+26)+R(n,t+28)},Rt=function(n,t,r){return t?Xn(n):r?r(n):Xn(n,!0)},Kt=function(n){return new Date(
(n>>25)+1980,(n>>21&15)-1,n>>16&31,n>>11&31,n>>5&63,(n&31)<<1)},It=function(n,t,r){var e=R(n,t+28),i=R(n,t+30),a=Rt(n.subarray(t+46,t+46+e),R(n,t+8)&2048,r),f=t+
46+e,o=Vt(n,f,i,q(n,t+20),q(n,t+24),q(n,t+42)),h=o[0],u=o[1],s=o[2];return[R(n,t+10),Kt(q(n,t+12)),h,u,a,f+i+R(n,t+32),q(n,t+38),s]},Vt=function(n,t,r,e,i,a){var f=e==
4294967295,o=i==4294967295,h=a==4294967295,u=t+r,s=f+o+h;if(s){for(;t+4<u;t+=4+R(n,t+2))if(R(n,t)==1)return[f?en(n,t+4+8*o):e,o?en(n,t+4):i,h?en(n,t+4+8*(o+f)):
a,1]}return[e,i,a,0]},nt=function(n){var t=0;if(n)for(var r in n){var e=n[r].length;t+=e+4}return t>65535&&d(9),t},zn=function(n,t,r){return Math.max(n,t,r)>4294967295?
r<0?20:28:0},Gn=function(n,t,r,e,i,a,f,o){var h=e.length,u=o&&o.length,s=r.extra,l=r.size;s&&s[1]&&d(9),Z(n,t,f>=0?33639248:67324752),t+=4,f>=0&&(n[t++]=20,n[t++]=
r.os),n[t]=20,t+=2,n[t++]=r.flag<<1|(a<0&&8),n[t++]=i&&8,n[t++]=r.compression,n[t++]=r.compression>>8;var c=new Date(r.mtime==null?Date.now():r.mtime),A=c.getFullYear()-
1980;if((A<0||A>119)&&d(10),Z(n,t,A<<25|c.getMonth()+1<<21|c.getDate()<<16|c.getHours()<<11|c.getMinutes()<<5|c.getSeconds()>>1),t+=4,a>=0){var m=zn(l,a,f);if(m){
var _=new U(m-4);s=kn(s||{},{1:_}),rn(_,0,l),rn(_,8,a),f>=0&&(rn(_,16,f),f=4294967295),l=a=4294967295}Z(n,t,r.crc),Z(n,t+4,a),Z(n,t+8,l)}Z(n,t+12,h),Z(n,t+14,nt(
s)),t+=16,f>=0&&(Z(n,t,u),Z(n,t+6,r.attrs),Z(n,t+10,f),t+=14),n.set(e,t),t+=h;for(var z in s){var p=s[z],w=p.length;Z(n,t,+z),Z(n,t+2,w),n.set(p,t+4),t+=4+w}return u&&
(n.set(o,t),t+=u),t},Mt=function(n,t){return n>65535||t>4294967295?98:22},Tt=function(n,t,r,e,i,a){(e>65535||a>4294967295)&&(Z(n,t,101075792),n[t+4]=44,n[t+12]=
n[t+14]=45,rn(n,t+24,e),rn(n,t+32,e),rn(n,t+40,i),rn(n,t+48,a),Z(n,t+56,117853008),rn(n,t+64,t+r),n[t+72]=1,e=65535,i=a=4294967295,t+=76),Z(n,t,101010256),Z(n,t+
8,e),Z(n,t+10,e),Z(n,t+12,i),Z(n,t+16,a)},br=null,Ar=null,Dr=null,xr=null;function Ur(n,t,r){r||(r=t,t={}),typeof r!="function"&&d(7);var e=Object.create(null);
Jn(n,"",e,t);var i=Object.keys(e),a=i.length,f=0,o=0,h=a,u=new Array(a),s=[],l=function(){for(var p=0;p<s.length;++p)s[p]()},c=function(p,w){hn(function(){r(p,w)})};
hn(function(){c=r});var A=function(){for(var p=new U(o+Mt(h,f)),w=f,b=o-f,k=0;k<h;++k){var v=u[k];try{p.set(v.c,Gn(p,v.o,v,v.f,v.u,v.c.length,-1)),f=Gn(p,f,v,v.
f,v.u,v.c.length,v.o,v.m)}catch(I){return c(I,null)}}Tt(p,f,0,u.length,b,w),c(null,p)};a||A();for(var m=function(p){var w=i[p],b=e[w],k=b[0],v=b[1],I=Zn(),D=k.length;
I.p(k);var g=Cn(w),S=g.length,y=v.comment,x=y&&Cn(y),G=x?x.length:0,N,C=v.level==0?0:8,M=function(T,F){if(T)p=h,l(),c(T,null);else{var E=F.length;u[p]=kn(v,{size:D,
crc:I.d(),c:F,f:g,m:x,u:S!=w.length||x&&y.length!=G,o:f,compression:C});var P=30+S+N+zn(D,E,-1)+E;o+=P+46+S+N+zn(D,E,f)+G,f+=P,--a||A()}};try{N=nt(v.extra),S>65535&&
d(11),G>65535&&d(15),C?D<16e4?hn(function(){try{M(null,On(k,v))}catch(T){M(T,null)}}):s.push(Nt(k,v,M)):M(null,k)}catch(T){M(T,null)}_=p},_,z=0;z<h;++z)m(z),z=_;
return l}function Ir(n,t){t||(t={});var r=Object.create(null),e=[];Jn(n,"",r,t);var i=0,a=0;for(var f in r){var o=r[f],h=o[0],u=o[1],s=u.level==0?0:8,l=Cn(f),c=l.
length,A=u.comment,m=A&&Cn(A),_=m?m.length:0,z=nt(u.extra);c>65535&&d(11),_>65535&&d(15);var p=s?On(h,u):h,w=p.length,b=Zn();b.p(h),e.push(kn(u,{size:h.length,crc:b.
d(),c:p,f:l,m,u:c!=f.length||m&&A.length!=_,o:i,compression:s}));var k=30+c+z+zn(h.length,w,-1)+w;a+=k+46+c+z+zn(h.length,w,i)+_,i+=k}for(var v=new U(a+Mt(e.length,
i)),I=i,D=a-i,g=0;g<e.length;++g){var l=e[g];v.set(l.c,Gn(v,l.o,l,l.f,l.u,l.c.length,-1)),i=Gn(v,i,l,l.f,l.u,l.c.length,l.o,l.m)}return Tt(v,i,0,e.length,D,I),v}
var Mr=null,Tr=null,Zr=null,Sr=null,hn=typeof queueMicrotask=="function"?queueMicrotask:typeof setTimeout=="function"?setTimeout:function(n){n()};function Fr(n,t,r){
r||(r=t,t={}),typeof r!="function"&&d(7);var e=[],i=function(){for(var w=0;w<e.length;++w)e[w]()},a=Object.create(null),f=function(w,b){hn(function(){r(w,b)})};
hn(function(){f=r});for(var o=n.length,h=o-22;q(n,h)!=101010256;--h)if(h<0||o-h>65558)return f(d(13,0,1),null),i;var u=R(n,h+8),s=q(n,h+16);if(q(n,h-20)==117853008){
var l=en(n,h-12);q(n,l)==101075792&&(u=q(n,l+32),s=en(n,l+48))}if(u)for(var c=u,A=t&&t.filter,m=t&&t.filenameDecoder,_=function(w){var b,k=function(M,T){M?(w=c,
i(),f(M,null)):(T&&(a[b]=T),--u||f(null,a))};try{var v=It(n,s,m),I=v[0],D=v[1],g=v[2],S=v[3],y=v[4],x=v[5],G=v[6],N=v[7],C=Ut(n,N);b=y,s=x,(s>o||C+g>o||I==8&&S>
g*1032)&&d(13),!A||A({name:b,compression:I,mtime:D,attrs:G,size:g,originalSize:S})?I?I==8?S<524288||g>.8*S?hn(function(){try{k(null,_n(n.subarray(C,C+g),{out:new U(
S)}))}catch(M){k(M,null)}}):e.push(bt(Q(n,C,C+g),{size:S,consume:!0},k)):d(14,"unknown compression type "+I):k(null,Q(n,C,C+g)):k(null,null)}catch(M){k(M,null)}
z=w},z,p=0;p<c;++p)_(p),p=z;else f(null,a);return i}function Yt(n,t){for(var r=Object.create(null),e=n.length,i=e-22;q(n,i)!=101010256;--i)(i<0||e-i>65558)&&d(13);
var a=R(n,i+8),f=q(n,i+16);if(q(n,i-20)==117853008){var o=en(n,i-12);q(n,o)==101075792&&(a=q(n,o+32),f=en(n,o+48))}if(!a)return r;for(var h=t&&t.filter,u=t&&t.filenameDecoder,
s=0;s<a;++s){var l=It(n,f,u),c=l[0],A=l[1],m=l[2],_=l[3],z=l[4],p=l[5],w=l[6],b=l[7],k=Ut(n,b);f=p,(f>e||k+m>e||c==8&&_>m*1032)&&d(13),(!h||h({name:z,compression:c,
mtime:A,attrs:w,size:m,originalSize:_}))&&(c?c==8?r[z]=_n(n.subarray(k,k+m),{out:new U(_)}):d(14,"unknown compression type "+c):r[z]=Q(n,k,k+m))}return r}})};
